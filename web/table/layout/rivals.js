// A seat that is played elsewhere: its nertz card and its plate, and its other piles if they fit.
//
//     N plate 1 2 3 4 W S        N  plate           N plate
//                                1 2 3 4 W S

import { CARD_HEIGHT, centred, clamp, GAP, placeAt, rowWidth } from "../geometry.js";

/** @import { Place, Rect, Seating } from "../geometry.js" */

/** The narrowest card whose index is 12 px. */
const LEAST_CARD_PX = 25;
// These are in card widths.
const PADDING = 0.1;
const ROW = CARD_HEIGHT + 2 * PADDING;
const WORDS = { least: 1.9, usual: 2.7, most: 3.4 };
const LONGEST_FAN = 2.6;

/** @param {number} workPiles */
const otherPiles = (workPiles) => [..."123456".slice(0, workPiles), "W", "S"];

/**
 * Sizes the band in which a player's rivals sit.
 * @param {number} count
 * @param {number} width the band's
 * @param {{height: number, wide: boolean, facing: boolean, gap: number, text: number}} measures
 */
export function rivalsHeight(count, width, { height, wide, facing, gap, text }) {
  if (!count) return { columns: 0, w: 0, height: 0 };
  // Where height is short, one row of scores is better than two with names.
  const narrowest = LEAST_CARD_PX + 6 + text * (wide || facing ? 1.4 : 3.8);
  const rows = count * (narrowest + gap) - gap > width ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const byHeight = height * (wide ? 0.072 : facing ? 0.03 : 0.043);
  const w = Math.max(
    LEAST_CARD_PX + text - 12,
    Math.min(byHeight, width / columns / (1.3 + WORDS.least)),
  );
  const forFans = count === 1 && !facing && height > 600 ? 0.5 * w : 0;
  return { columns, w, height: rows * (ROW * w + gap) - gap + forFans };
}

/**
 * Lays out a seat of which nothing shows. Its cards set off from one place.
 * @param {Place} place
 * @param {number} workPiles
 * @returns {Seating}
 */
export function tuckAway(place, workPiles) {
  const names = ["N", ...otherPiles(workPiles)];
  const places = Object.fromEntries(names.map((name) => [name, { ...place, tucked: true }]));
  const spot = { x: place.x, y: place.y, width: 0, height: 0 };
  return { places, plate: spot, ground: spot, form: "unseen", turned: false };
}

/**
 * @param {Rect} cell
 * @param {number} most the widest that a card may be
 * @param {{workPiles: number, strip: number, text: number}} measures
 * @returns {Seating}
 */
export function placeRival(cell, most, { workPiles, strip, text }) {
  const piles = otherPiles(workPiles);
  const row = rowWidth(piles.length) + 2 * PADDING;
  const tallest = Math.min(most, cell.height / ROW + 0.01);
  const alone = clamp(LEAST_CARD_PX, cell.width / (1.3 + WORDS.least), tallest);
  const beside = Math.min(tallest, (cell.width - 5 * text) / (1 + 2 * PADDING + row));
  const below = Math.min(most, cell.width / (row + 2 * PADDING), cell.height / (2.4 * ROW));
  const isBeside = beside >= Math.max(LEAST_CARD_PX, below, 0.62 * alone);
  const isBelow = !isBeside && below >= Math.max(LEAST_CARD_PX, 0.45 * alone);

  const inLine = Math.max(LEAST_CARD_PX, cell.width / (1 + 2 * PADDING + WORDS.usual + row));
  const small = Math.floor(isBeside ? Math.min(beside, inLine) : below);
  const w = isBeside ? small : Math.floor(isBelow ? Math.min(alone, 1.4 * small) : alone);
  const padding = w * PADDING;
  const head = w * (1 + 3 * PADDING + WORDS.most);
  const [width, height] = isBeside
    ? [head + w * row, w * (ROW + LONGEST_FAN)]
    : isBelow
      ? [small * rowWidth(piles.length) + 2 * padding, w * ROW + small * (ROW + LONGEST_FAN)]
      : [head, w * ROW];
  const ground = centred(cell, Math.min(cell.width, width), Math.min(cell.height, height));

  const N = placeAt(ground.x + padding, ground.y + padding, w);
  const places = { ...tuckAway(N, workPiles).places, N };
  const right = ground.x + ground.width - padding;
  const first = right - small * rowWidth(piles.length);
  const top = ground.y + (isBeside ? padding : w * ROW);
  const room = Math.max(0, ground.y + ground.height - padding - small * CARD_HEIGHT - top);
  for (const [index, name] of isBeside || isBelow ? piles.entries() : []) {
    const fan = index < workPiles && { room, strip: strip * small };
    Object.assign(places, {
      [name]: { ...placeAt(first + index * small * (1 + GAP), top, small), ...fan },
    });
  }
  const x = ground.x + w + 2 * padding;
  const end = isBeside ? first - padding : right;
  const plate = { x, y: ground.y + padding, width: end - x, height: w * CARD_HEIGHT };
  return { places, plate, ground, form: "rival", turned: false };
}
