// After a match: the podium, and each seat's award.

import { say } from "../../locales/words.js";
import { icon, make, signed } from "../../ui/dom.js";
import { named, ranked } from "./scores.js";

/** @import { Box, Finale, Frame } from "../../engine/frame.js" */

/** From left to right. */
const STEPS = [2, 1, 3];
const NAMES_ON_A_STEP = 2;
/** The drawing on each award's rosette: a line in a square of 24. @type {Record<string, string>} */
const EMBLEMS = {
  "award.aces": "M6 19L12 4l6 15M8.5 14h7",
  "award.calls": "M3 10v4h3l10 5V5L6 10zm17 0v4",
  "award.climb": "M4 19h5v-5h5V9h5V4",
  "award.comeback": "M4 19c9 0 13-4 14-13m-5 3l5-4 3 6",
  "award.hand": "M11 4h9v13h-9zM7 7L3.5 8 7 21l7-1",
  "award.hearts": "M12 20C2 13 3 6 8 6q3 0 4 3 1-3 4-3c5 0 6 7-4 14z",
  "award.kings": "M4 8l4 4 4-7 4 7 4-4-2 10H6z",
  "award.middle": "M12 4l9 5-9 5-9-5zM3 15l9 5 9-5",
  "award.neighbour": "M8.5 7a5 5 0 1 0 .01 0zm7 0a5 5 0 1 0 .01 0z",
  "award.nertz": "M12 3v10M9 3h6M7 13h10q0 6-5 8-5-2-5-8z",
  "award.races-lost": "M12 4a8 8 0 1 0 .01 0zm0 5a3 3 0 1 0 .01 0z",
  "award.races-won": "M7 21V4h13l-3 4.5 3 4.5H7",
  "award.start": "M12 7a7 7 0 1 0 .01 0zm0 7l3-3M9.5 3h5",
  "award.steal": "M14 3L6 13h5l-1 8 8-11h-5z",
  "award.streak": "M5 6l6 6-6 6m8-12l6 6-6 6",
  "award.turns": "M10 4a6 6 0 1 0 .01 0zm5 11l5 5",
};

/**
 * Returns the podium's steps. Seats with equal totals share one.
 * @param {Frame} frame
 * @param {Box} box
 */
export function podiumSteps(frame, box) {
  return STEPS.flatMap((place) => {
    const rows = ranked(box).filter((row) => row.place === place);
    if (!rows.length) return [];
    const marks = rows.map(({ seat }) =>
      make(
        "span",
        `podium-mark seat-${seat}`,
        place === 1 ? icon("laurel") : "",
        icon(`mark-${seat}`),
      ),
    );
    const names = rows.map(({ seat }) => named(frame, seat)[1]);
    const standing = make("div", "standing", make("div", "podium-marks", ...marks));
    if (rows.length <= NAMES_ON_A_STEP) standing.append(...names);
    const block = make("div", "block", make("b", "", `${place}`));
    return make("div", `step place-${place}`, standing, block);
  });
}

/** @param {string} id */
function rosette(id) {
  const holder = make("span", "rosette");
  holder.innerHTML = `<svg aria-hidden="true" viewBox="-4 -4 32 32"><path d="${EMBLEMS[id]}"/></svg>`;
  return holder;
}

/**
 * Returns the seats by rank, each with its award and its total.
 * @param {Frame} frame
 * @param {Box} box
 * @param {Finale} finale
 */
export function awardList(frame, box, { awards, note }) {
  const items = ranked(box).map(({ seat, place, total }, index) => {
    const { title, fact } = awards[seat];
    const who = make("p", "award-seat", make("i", "", `${place}`), " ", ...named(frame, seat), " ");
    who.append(make("b", "", signed(total)));
    const what = make(
      "p",
      "award-words",
      make("strong", "", say(title)),
      " ",
      make("span", "", say(fact)),
    );
    const item = make("li", `seat-${seat}`, rosette(title.id), who, what);
    item.classList.toggle("own", frame.own.includes(seat));
    item.style.setProperty("--turn", `${index}`);
    return item;
  });
  const list = make("ul", "", ...items);
  const lines = items.length > 3 ? 2 : 1;
  list.style.setProperty("--columns", `${Math.ceil(items.length / lines)}`);
  return [list, note ? make("p", "detail", say(note)) : ""];
}
