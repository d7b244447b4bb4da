// The middle: a block for each suit, side by side, with one place in it for each deck's ace.

import { CARD_HEIGHT, CROPPED_HEIGHT, centred, GAP, placeAt, rowWidth } from "../geometry.js";

/** @import { Place, Rect } from "../geometry.js" */
/** @typedef {Place & {suit: string}} Slot */

/** Black and red in turn. */
const SUITS = [..."SHCD"];
// These are in card widths.
const MARGIN = 0.12;
const BETWEEN_SUITS = { least: 0.17, most: 0.42 };
/** Rows stand further apart than columns, because a pile's thickness shows beneath it. */
const ROW_GAP = 0.1;
/** Where whole cards would be narrower than the first of these, they are cut down to their index. */
const CROPPED_PX = { under: 36, most: 44 };
/** Another row must make the cards this much wider to be worth its height. */
const WORTH_A_ROW = 1.12;

/**
 * Chooses how many rows the blocks have, so that their cards are as large as may be.
 * @param {number} width
 * @param {number} height
 * @param {number} decks
 * @param {number} most the widest that a card may be
 */
export function fitMiddle(width, height, decks, most) {
  const fit = (/** @type {boolean} */ cropped, /** @type {number} */ most) =>
    Array.from({ length: decks }, (_, index) => {
      const columns = Math.ceil(decks / (index + 1));
      const across = 4 * rowWidth(columns) + 3 * BETWEEN_SUITS.least + 2 * MARGIN;
      const down = Math.ceil(decks / columns) * rowStep(cropped) - ROW_GAP + 2 * MARGIN;
      const w = Math.max(1, Math.floor(Math.min(most, width / across, height / down)));
      return { w, columns, cropped, width: across * w, height: down * w };
    }).reduce((best, next) => (next.w > best.w * WORTH_A_ROW ? next : best));
  const [whole, cropped] = [fit(false, most), fit(true, Math.min(most, CROPPED_PX.most))];
  // Cropping saves only height, so it is no cure for a narrow table.
  const isSmall = whole.w < Math.min(CROPPED_PX.under, width / 10);
  return isSmall && cropped.w > whole.w * WORTH_A_ROW ? cropped : whole;
}

/** @param {boolean} cropped */
const rowStep = (cropped) => (cropped ? CROPPED_HEIGHT : CARD_HEIGHT) + ROW_GAP;

/**
 * @param {Rect} zone
 * @param {number} decks
 * @param {ReturnType<typeof fitMiddle>} fit
 * @param {boolean} fills whether the mat takes the zone's whole height
 * @returns {{mat: Rect, slots: Slot[]}}
 */
export function placeMiddle(zone, decks, { w, columns, cropped, width, height }, fills) {
  // Where suits have several columns, spare width helps to tell them apart.
  const most = columns > 1 ? BETWEEN_SUITS.most : BETWEEN_SUITS.least;
  const between = Math.min(most, BETWEEN_SUITS.least + (zone.width - width) / w / 3);
  const across = width + 3 * w * (between - BETWEEN_SUITS.least);
  const mat = centred(zone, across, fills ? zone.height : height);
  const air = (mat.height - height) / (Math.ceil(decks / columns) + 1);
  const slots = SUITS.flatMap((suit, block) =>
    Array.from({ length: decks }, (_, index) => {
      const row = Math.floor(index / columns);
      const left = MARGIN + block * (rowWidth(columns) + between) + (index % columns) * (1 + GAP);
      const top = (MARGIN + row * rowStep(cropped)) * w + (row + 1) * air;
      const place = placeAt(mat.x + left * w, mat.y + top, w, cropped);
      return { ...place, suit };
    }),
  );
  return { mat, slots };
}

/**
 * Returns the slots in the order of their names, F1 first. A foundation is numbered when it is
 * opened, and takes its suit's first free slot for good. The empty slots share the numbers left.
 * @param {Slot[]} slots
 * @param {string[]} opened the suit of each foundation, in the order of opening
 */
export function inOrderOfOpening(slots, opened) {
  const free = [...slots];
  const take = (/** @type {string} */ suit) =>
    free.splice(
      free.findIndex((slot) => slot.suit === suit),
      1,
    );
  return [...opened.flatMap(take), ...free];
}
