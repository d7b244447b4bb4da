// A seat in full, with its work piles fanned, inside a rectangle.

import { CARD_HEIGHT, centred, cut, GAP, inset, placeAt, rowWidth } from "../geometry.js";
import { best, rate } from "./worth.js";

/** @import { Place, Rect } from "../geometry.js" */
/** @import { Wish } from "./worth.js" */
/**
 * @typedef {object} Needs
 * @property {(keyof typeof SHAPES)[]} shapes those to choose from
 * @property {number} workPiles
 * @property {number} covered the most covered cards that a fan must keep readable
 * @property {number} strip the pixels that must show of each of those
 * @property {Wish} wish
 * @property {number} cap the height of a key cap, or 0
 * @property {number} plate the height of the name plate
 * @property {number} padding between the cards and the edge of the seat's ground
 * @property {boolean} plateBelow
 * @property {boolean} leftHanded
 * @typedef {object} Seating
 * @property {Record<string, Place>} places by the pile's name within the seat
 * @property {Rect} ground
 * @property {Rect} plate
 * @property {"full" | "brief" | "unseen"} form
 * @property {boolean} turned whether it faces the far side of the device
 */

/**
 * Where the nertz pile, waste and stock lie, as [column, row]: from the left and the top, or if
 * negative from the right and the bottom. The other numbers count the columns and rows that they
 * take on each side of the work piles, and how many cards deep the side columns are. `apart` is the
 * width that must be left to part those from the work piles.
 *
 *     under      over       column        flank           row
 *     1 2 3 4    N . W S    1 2 3 4  N      1 2 3 4 W     N 1 2 3 4 W S
 *     N . W S    1 2 3 4             W    N         S
 *                                    S
 */
const PLAIN = { left: 0, right: 0, above: 0, below: 0, deep: 1, apart: 0, liking: 1 };
const AT_THUMB = { ...PLAIN, right: 1, W: [-1, -2], S: [-1, -1] };
const SHAPES = {
  under: { ...PLAIN, below: 1, N: [0, -1], W: [-2, -1], S: [-1, -1] },
  over: { ...PLAIN, above: 1, N: [0, 0], W: [-2, 0], S: [-1, 0] },
  column: { ...AT_THUMB, deep: 3, apart: 0.1, liking: 0.97, N: [-1, 0] },
  flank: { ...AT_THUMB, left: 1, deep: 2, liking: 0.93, N: [0, -1] },
  row: { ...PLAIN, left: 1, right: 2, apart: 0.2, liking: 0.85, N: [0, 0], W: [-2, 0], S: [-1, 0] },
};
/** From one row of cards to the next, in card widths. */
const ROW = CARD_HEIGHT + 0.14;
/** Above and below all the cards, for their outlines and the piles' thickness. */
const EDGE = 0.1;
/** The most that side columns stand apart from the work piles, where there is width to spare. */
const APART = 0.2;
/** The least that shows of a covered card, however wide it is. */
const LEAST_STRIP = 0.2;
const LEAST_PLATE_PX = 330;

/**
 * Returns the widest card that lets a shape fit.
 * @param {typeof SHAPES.under} shape
 * @param {Rect} zone
 * @param {Needs} needs
 */
function cardWidth({ left, right, above, below, deep, apart }, zone, needs) {
  const { workPiles, covered, strip, cap, plate, padding } = needs;
  const height = zone.height - 2 * padding - plate;
  const rows = 1 + above + below;
  const inCards = (/** @type {number} */ count) => (count - 1) * ROW + CARD_HEIGHT + 2 * EDGE;
  const forFans = height - rows * cap;
  return Math.min(
    (zone.width - 2 * padding) / (rowWidth(left + workPiles + right) + apart),
    (height - deep * cap) / inCards(deep),
    forFans / (inCards(rows) + covered * LEAST_STRIP),
    (forFans - covered * strip) / inCards(rows),
  );
}

/**
 * Chooses the shape that gives the largest cards.
 * @param {Rect} zone
 * @param {Needs} needs
 * @param {number} [most] the widest that a card may be
 */
export function fitSeat(zone, needs, most = Infinity) {
  return best(
    needs.shapes.map((name) => {
      const shape = SHAPES[name];
      const w = Math.max(1, Math.min(most, cardWidth(shape, zone, needs)));
      return { shape, w, worth: rate(w, needs.wish, shape.liking) };
    }),
  );
}

/**
 * Lays a seat out as its owner sees it.
 * @param {Rect} zone
 * @param {Needs} needs
 * @param {{shape: typeof SHAPES.under, w: number}} fit
 * @returns {Seating}
 */
export function placeSeat(zone, needs, { shape, w: widest }) {
  const { workPiles, cap, padding, leftHanded } = needs;
  const w = Math.floor(widest);
  const inner = inset(zone, padding);
  const sides = Math.sign(shape.left) + Math.sign(shape.right);
  const tight = w * rowWidth(shape.left + workPiles + shape.right);
  const apart = sides && Math.min(w * APART, (inner.width - tight) / sides);
  const width = tight + sides * apart;
  const used = centred(inner, Math.min(inner.width, Math.max(width, LEAST_PLATE_PX)), inner.height);
  const [plate, rest] = cut(used, needs.plateBelow ? "bottom" : "top", needs.plate);
  const cards = centred(rest, width, rest.height - 2 * w * EDGE);

  const [across, down] = [w * (1 + GAP), w * ROW + cap];
  const lastRow = cards.y + cards.height - w * CARD_HEIGHT;
  /** @type {(row: number) => number} */
  const topOf = (row) => (row < 0 ? lastRow + (row + 1) * down : cards.y + cap + row * down);
  /** @type {(left: number) => number} */
  const handed = (left) => cards.x + (leftHanded ? width - w - left : left);

  /** @type {Record<string, Place>} */
  const places = {};
  for (const name of /** @type {const} */ (["N", "W", "S"])) {
    const [column, row] = shape[name];
    const left = column < 0 ? width - w + (column + 1) * across : column * across;
    places[name] = placeAt(handed(left), topOf(row), w);
  }
  const workLeft = shape.left && shape.left * across + apart;
  // Work piles keep their order for the left-handed too, as their keys do.
  const first = Math.min(handed(workLeft), handed(workLeft + (workPiles - 1) * across));
  const top = topOf(shape.above);
  const room = topOf(-1 - shape.below) - top;
  for (let pile = 0; pile < workPiles; pile++) {
    places[pile + 1] = { ...placeAt(first + pile * across, top, w), room };
  }
  return { places, plate, ground: inset(used, -padding), form: "full", turned: false };
}

/**
 * Turns a seat half round, to face the far side of the device.
 * @param {Seating} seating
 * @returns {Seating}
 */
export function turnRound({ places, plate, ground, form }) {
  const [xs, ys] = [2 * ground.x + ground.width, 2 * ground.y + ground.height];
  const turned = Object.entries(places).map(([name, place]) => [
    name,
    { ...place, x: xs - place.x, y: ys - place.y, turn: 180 },
  ]);
  return {
    places: Object.fromEntries(turned),
    plate: { ...plate, y: ys - plate.y - plate.height },
    ground,
    form,
    turned: true,
  };
}
