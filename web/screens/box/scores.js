// The box's two tables: the seats by rank, and the score sheet.

import { say, t } from "../../locales/words.js";
import { icon, make, signed } from "../../ui/dom.js";
import { heading, labelCells } from "../../ui/tables.js";

/** @import { Box, Frame } from "../../engine/frame.js" */

/** @param {Box} box */
export const ranked = ({ rows }) =>
  rows.map((row, seat) => ({ ...row, seat })).sort((a, b) => a.place - b.place);

/**
 * Returns a seat's mark and name.
 * @param {Frame} frame
 * @param {number} seat
 */
export const named = (frame, seat) => [
  icon(`mark-${seat}`),
  Object.assign(make("bdi", "", say(frame.seats[seat].name)), { translate: false }),
];

/** @param {number} change */
function pileChange(change) {
  const cards = change > 0 ? `+${change}` : signed(change);
  return make("span", "pile-change", make("span", "unseen", ` ${t("box.pile")} `), cards);
}

/**
 * @param {Frame} frame
 * @param {Box} box
 * @param {HTMLTableElement} table
 */
export function fillRanking(frame, box, table) {
  const hasBonus = box.rows.some(({ bonus }) => bonus);
  const pilesChange = box.rows.some(({ nextPile }) => nextPile);
  const titles = [
    make(
      "span",
      "",
      make("span", "unseen", `${t("box.place")} `),
      pilesChange ? t("box.pile") : "",
    ),
    t("box.up"),
    box.penalty ? `${t("box.left")} ×\u00a0${signed(-box.penalty)}` : t("box.left"),
    ...(hasBonus ? [t("box.bonus")] : []),
    t("box.score"),
    t("plate.total"),
  ];
  const lines = ranked(box).map(({ seat, place, up, left, bonus, score, total, nextPile }) => {
    const who = make("span", "", make("i", "", `${place}`), " ", ...named(frame, seat));
    if (nextPile) who.append(pileChange(nextPile.change));
    const line = make(
      "tr",
      `seat-${seat}`,
      heading("row", who),
      ...[up, left, ...(hasBonus ? [bonus] : [])].map((count) => make("td", "part", `${count}`)),
      make("td", "", signed(score)),
      make("td", "", signed(total)),
    );
    line.classList.toggle("winner", box.winners.includes(seat));
    line.classList.toggle("own", frame.own.includes(seat));
    return line;
  });
  table.tHead?.replaceChildren(make("tr", "", ...titles.map((title) => heading("col", title))));
  table.tBodies[0].replaceChildren(...lines);
  labelCells(table);
}

/**
 * Returns a table with a line for each hand, in which the best score stands out.
 * @param {Frame} frame
 * @param {Box} box
 */
export function scoreSheet(frame, box) {
  const rows = ranked(box);
  const names = rows.map(({ seat }) =>
    heading("col", make("span", `seat-${seat}`, ...named(frame, seat))),
  );
  const hands = box.sheet.map((scores, index) => {
    const cells = rows.map(({ seat }) =>
      make("td", scores[seat] === Math.max(...scores) ? "best" : "", signed(scores[seat])),
    );
    return make("tr", "", heading("row", `${index + 1}`), ...cells);
  });
  const head = make("tr", "", heading("col", t("box.hand")), ...names);
  return make("table", "", make("thead", "", head), make("tbody", "", ...hands));
}
