// Card faces: a big index along the top, where it shows in a fan, and a picture below.

import { find, make } from "../dom.js";

/** Pips as [column, row] from the picture's centre, each from -1 to 1. */
const pairs = (/** @type {number[]} */ ...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));
const spine = (/** @type {number[]} */ ...rows) => rows.map((y) => [0, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: spine(-0.75, 0.75),
  3: spine(-1, 0, 1),
  4: pairs(-0.8, 0.8),
  5: [...pairs(-1, 1), ...spine(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...spine(-0.5)],
  8: [...pairs(-1, 0, 1), ...spine(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...spine(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...spine(-2 / 3, 2 / 3)],
};

/** @type {(name: string, x: number, y: number, size: number) => string} */
const use = (name, x, y, size) =>
  `<use href="#${name}" x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}"/>`;

/**
 * @param {string} rank
 * @param {string} suit the id of the suit's drawing
 * @param {boolean} small whether one large pip reads better than a pattern
 */
function picture(rank, suit, small) {
  if ("JQK".includes(rank)) return use(`court-${rank}`, 50, 90, 86);
  if (rank === "A") return use("wreath", 50, 90, 86) + use(suit, 50, 90, 46);
  if (small) return use(suit, 50, 92, 64);
  const size = PIPS[rank].length > 8 ? 19 : PIPS[rank].length > 4 ? 23 : 26;
  return PIPS[rank].map(([x, y]) => use(suit, 50 + 25 * x, 91 + 30 * y, size)).join("");
}

/**
 * @param {HTMLElement} element made by `makeCard`
 * @param {string} card
 * @param {boolean} small
 */
export function drawPicture(element, [rank, suit], small) {
  find(".art", element).innerHTML = picture(rank, `suit-${suit}`, small);
}

/**
 * Makes a card, such as "7H0", without its picture. The outer element moves; the face within
 * takes the marks.
 * @param {string} card
 */
export function makeCard([rank, suit, owner]) {
  const face = make("div", "face");
  face.innerHTML = `<svg viewBox="0 0 100 140"><g class="index">
    <text x="7" y="40">${rank === "T" ? "10" : rank}</text>${use(`suit-${suit}`, 75, 23, 36)}</g>
    <g class="art"></g></svg>`;
  face.append(make("span", "tab"), make("span", "back"));
  return make("div", `card suit-${suit} seat-${owner}`, face);
}
