// The box's two tables: the seats by rank, and the score sheet.

import { say, t } from "../../locales/words.js";
import { signed } from "../../ui/dom.js";
import { html, icon, table } from "../../ui/templates.js";

/** @typedef {import("../../engine/frame.js").Scored} Scored */

/** @param {Scored} frame */
export function ranked({ box, seats, own }) {
  const rows = box.rows.map((row, seat) => ({
    ...row,
    seat,
    mark: icon(`mark-${seat}`),
    name: html`<bdi translate="no">${say(seats[seat].name)}</bdi>`,
    look: `seat-${seat} ${own.includes(seat) ? "own" : ""}`,
  }));
  return rows.sort((a, b) => a.place - b.place);
}

/** @param {number} cards */
const pileChange = (cards) => html`
  <span class="pile-change"
    ><span class="unseen">${t("box.pile")} </span>${signed(cards, "+")}</span>`;

/**
 * @param {Scored} frame
 * @param {boolean} hasLanes whether each seat runs along its line, from its old total to its new
 */
export function ranking(frame, hasLanes) {
  const [{ penalty, winners }, rows] = [frame.box, ranked(frame)];
  const before = rows.toSorted((a, b) => b.shares[0] - a.shares[0] || a.seat - b.seat);
  const hasBonus = rows.some(({ bonus }) => bonus);
  const piles = rows.some(({ nextPile }) => nextPile) ? t("box.pile") : "";
  const titles = [
    html`<span><span class="unseen">${t("box.place")} </span>${piles}</span>`,
    t("box.up"),
    penalty ? `${t("box.left")} ×\u00a0${signed(-penalty)}` : t("box.left"),
    ...(hasBonus ? [t("box.bonus")] : []),
    t("box.score"),
    t("plate.total"),
  ];
  const lines = rows.map((row, index) => {
    const { seat, mark, name, up, left, bonus, nextPile, score, total, shares } = row;
    const change = nextPile && pileChange(nextPile.change);
    const lane = hasLanes ? html`<div class="lane"><div>${mark}</div></div>` : "";
    const who = html`<span><i>${row.place}</i> ${mark}${name}${change}</span>${lane}`;
    const race = { from: shares[0], to: shares[1], before: total - score, total };
    return {
      cells: [who, up, left, ...(hasBonus ? [bonus] : []), signed(score), signed(total)],
      look: `${row.look} ${winners.includes(seat) ? "winner" : ""}`,
      variables: { ...race, overtaken: before.indexOf(row) - index },
    };
  });
  return table(titles, lines, "ranking");
}

/**
 * Returns a table with a line for each hand, in which the best score stands out.
 * @param {Scored} frame
 */
export function scoreSheet(frame) {
  const rows = ranked(frame);
  const names = rows.map(
    ({ seat, mark, name }) =>
      html`<th scope="col"><span class="seat-${seat}">${mark}${name}</span></th>`,
  );
  const hands = frame.box.sheet.map((scores, index) => {
    const look = (/** @type {number} */ score) => (score === Math.max(...scores) ? "best" : "");
    const cells = rows.map(
      ({ seat }) => html`<td class=${look(scores[seat])}>${signed(scores[seat])}</td>`,
    );
    return html`<tr><th scope="row">${index + 1}</th>${cells}</tr>`;
  });
  return html`
    <table>
      <thead><tr><th scope="col">${t("box.hand")}</th>${names}</tr></thead>
      <tbody>${hands}</tbody>
    </table>`;
}
