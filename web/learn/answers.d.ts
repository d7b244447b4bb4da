// The engine's answers about finished hands. The Python side is in nertz/page/learning.py.

export interface Moment {
  text: string;
  step: number;
  ms: number;
  move: string;
}

export interface Review {
  seat: number;
  cards_a_minute: number;
  races_won: number;
  races_lost: number;
  stuck_ms: number;
  moments: Moment[];
}

/** A step is the position after so many moves; `times` and `scores` have an item for each. */
export interface Outline {
  title: string;
  names: string[];
  times: number[];
  scores: number[][];
  reviews: Review[];
}

export interface Level {
  name: string;
  matches: number;
  wins: number | null;
  best_hand: number;
  fastest_nertz_ms: number | null;
}

export interface Recent {
  name: string;
  date: string;
  score: number;
  rival_score: number;
  daily: string | null;
  replay: string;
}

export interface Overview {
  hands: number;
  levels: Level[];
  pace: { date: string; cards_a_minute: number }[];
  suggestion: { level: string; text: string } | null;
  daily: { streak: number; longest: number; attempt: string | null; result: string | null };
  recent: Recent[];
}
