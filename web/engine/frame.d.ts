// What the engine sends. The shapes are written from the Python by `python -m tools.shapes`.

import type { Box, Frame, ShownSeat, TableFrame } from "./shapes.js";

export type * from "./shapes.js";

/** A frame whose hand is over. */
export type Scored = Frame & { box: Box };

export type Seat = Omit<ShownSeat, "name" | "advice"> & { name: string; advice: string | null };

/** All that a table needs in order to be drawn: a frame, with its names and rules in words. */
export type Scene = Omit<TableFrame, "seats" | "rules"> & {
  seats: Seat[];
  rules: string[];
  deal?: string;
  longestFan?: number | null;
  handOnly?: boolean;
  mayHideRivals?: boolean;
  silent?: number[];
};
