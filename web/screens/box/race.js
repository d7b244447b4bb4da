// After a hand, each seat runs along its line of the ranking, from its old total to its new one.

import { icon, make } from "../../ui/dom.js";
import { ranked } from "./scores.js";

/** @import { Box } from "../../engine/frame.js" */

/**
 * @param {Box} box
 * @param {HTMLTableElement} table with a line for each seat, by rank
 */
export function drawRace(box, table) {
  const rows = ranked(box);
  const before = rows.toSorted((a, b) => b.shares[0] - a.shares[0] || a.seat - b.seat);
  for (const [index, row] of rows.entries()) {
    const line = table.tBodies[0].rows[index];
    const figures = {
      from: row.shares[0],
      to: row.shares[1],
      before: row.total - row.score,
      total: row.total,
      overtaken: before.indexOf(row) - index,
    };
    for (const [name, value] of Object.entries(figures)) {
      line.style.setProperty(`--${name}`, `${value}`);
    }
    line.cells[0].append(make("div", "lane", make("div", "", icon(`mark-${row.seat}`))));
  }
}
