// The whole table: sizes in, rectangles out, and no DOM. Its parts scale, but keep their order.
//
//     one person     two, upright     two, wide      a watcher
//      heading       second seat       heading        heading
//      rivals          heading         rivals       half the seats
//      middle          rivals          middle         middle
//     own seat         middle       first  second   the other half
//                    first seat

import { CARD_HEIGHT, clamp, cut, grid, inset, placeAt } from "../geometry.js";
import { fitMiddle, placeMiddle } from "./middle.js";
import { placeRival, rivalsHeight, tuckAway } from "./rivals.js";
import { fitSeat, placeSeat, turnRound } from "./seat.js";

/** @import { Place, Rect, Seating } from "../geometry.js" */
/**
 * @typedef {object} Wanted
 * @property {number} width
 * @property {number} height
 * @property {number} seats
 * @property {number[]} own the seats that are played or seen from here, the near one first
 * @property {boolean} handOnly whether the rivals are left to another screen
 * @property {number} workPiles
 * @property {number} longestFan
 * @property {number} headingLength in characters
 * @property {boolean} leftHanded
 * @property {boolean} largeCards
 * @property {boolean} hasButtons whether a place is needed for the pause button
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** A screen whose shorter side is under this is a phone's. */
const PHONE_PX = 500;
/** What the middle may take of the height that the heading and the rivals leave, if that is short. */
const MIDDLE_SHARE = { upright: 0.37, facing: 0.215, wide: 0.36, sideways: 0.28, watched: 0.44 };
/** A character of the heading is about this wide, as a share of its height. */
const CHARACTER = 0.43;

/** @param {Wanted} wanted */
function measuresOf(wanted) {
  const { width, height, own, largeCards } = wanted;
  const [unit, wide] = [Math.min(width, height), width > height];
  const roomy = unit >= PHONE_PX;
  return {
    ...wanted,
    unit,
    wide,
    roomy,
    facing: !wide && own.length === 2,
    gap: roomy ? unit * 0.012 : 4,
    /** The least size of any text. */
    text: largeCards ? 16 : 12,
    /** The most that shows of a covered card, in card widths. */
    strip: largeCards ? 0.6 : 0.44,
  };
}

/**
 * Sizes what lies beyond the middle: the heading, the buttons and a player's rivals.
 * @param {ReturnType<typeof measuresOf>} measures
 * @param {number} count of rivals
 */
function fitTop(measures, count) {
  const { width, unit, wide, roomy, gap, text, own, hasButtons, headingLength } = measures;
  const button = hasButtons ? clamp(36, unit * 0.055, 56) : 0;
  const barWidth = button * (roomy ? 3.4 : 2.1);
  const headingSize = Math.max(text + 1, unit * (own.length ? 0.024 : 0.036));
  // A wide table is short of height, so its buttons stand beside the rivals.
  const beside = wide && count > 0;
  const inner = width - 2 * gap;
  const sides = roomy ? 2 : 1;
  const lines = Math.ceil((headingLength * CHARACTER * headingSize) / (inner - sides * barWidth));
  const heading = Math.max(beside ? 0 : button, lines * headingSize * 1.1);
  const rivalsWidth = beside ? inner - sides * barWidth : inner;
  const rivals = rivalsHeight(count, rivalsWidth, measures);
  return { button, barWidth, headingSize, heading, rivalsWidth, rivals };
}

/** @param {Wanted} wanted */
export function layOut(wanted) {
  const measures = measuresOf(wanted);
  const { width, height, unit, wide, roomy, facing, gap, text, own, workPiles } = measures;
  const others = [...Array(wanted.seats).keys()].filter((seat) => !own.includes(seat));
  let centre = inset({ x: 0, y: 0, width, height }, gap);
  /** Cuts a strip off what is left for the middle. @type {(side: "top" | "bottom", size: number) => Rect} */
  const take = (side, size) => {
    const [strip, rest] = cut(centre, side, size, gap);
    centre = rest;
    return strip;
  };

  // Own seats are sized as if the rivals showed, so that hiding those moves only the middle.
  const top = fitTop(measures, own.length ? others.length : 0);
  const rows = facing || !own.length ? 2 : 1;
  const shared = centre.height - top.heading - top.rivals.height - (rows + 2) * gap;
  const kind = !own.length
    ? "watched"
    : facing
      ? "facing"
      : !wide
        ? "upright"
        : roomy
          ? "wide"
          : "sideways";
  const abreast = Math.max(1, own.length / rows);
  // One person's stock must not lie against the other's nertz pile.
  const aisle = Math.max(gap, 20);
  const seatWidth = (centre.width + aisle) / abreast - aisle;
  const spare = own.length ? shared - rows * fitSeat(seatWidth, height, measures).snug : 0;
  const usual = Math.max(64, unit * (own.length ? 0.115 : 0.14));
  const allowed = Math.max(spare, shared * MIDDLE_SHARE[kind]);
  const forMiddle = fitMiddle(centre.width, allowed, wanted.seats, usual);
  const rowHeight = (shared - forMiddle.height) / rows;

  /** @type {Seating[]} */
  const seats = [];
  /** @type {(numbers: number[], zone: Rect, columns: number, most: number) => void} */
  const seatRivals = (numbers, zone, columns, most) => {
    for (const [index, cell] of grid(zone, numbers.length, columns, gap).entries()) {
      seats[numbers[index]] = placeRival(cell, most, measures);
    }
  };
  let widest = usual;
  if (own.length) {
    const fit = fitSeat(seatWidth, rowHeight, measures);
    const zones = grid(take("bottom", fit.height), abreast, abreast, aisle);
    for (const [index, zone] of zones.entries()) seats[own[index]] = placeSeat(zone, fit, measures);
    if (facing) seats[own[1]] = turnRound(placeSeat(take("top", fit.height), fit, measures));
    if (own.length === 1) widest = Math.min(usual, Math.max(fit.w, 44));
  }

  const hidden = wanted.handOnly && own.length > 0;
  const line = take("top", hidden ? Math.max(top.heading, top.button) : top.heading);
  const bar = { ...cut(line, "right", top.barWidth)[0], height: top.button };
  const [, words] = cut(line, "right", top.barWidth);
  const [, heading] = cut(words, "left", roomy ? top.barWidth : 0);
  if (!own.length) {
    const near = Math.floor(others.length / 2);
    const columns = Math.ceil(others.length / (wide ? 2 : 4));
    for (const [side, numbers] of /** @type {const} */ ([
      ["bottom", others.slice(0, near)],
      ["top", others.slice(near)],
    ])) {
      seatRivals(numbers, take(side, rowHeight), columns, Math.max(60, unit * 0.12));
    }
  } else if (others.length && !hidden) {
    const band = take("top", top.rivals.height);
    const x = band.x + (roomy ? (band.width - top.rivalsWidth) / 2 : 0);
    seatRivals(others, { ...band, x, width: top.rivalsWidth }, top.rivals.columns, top.rivals.w);
  }

  const middle = fitMiddle(centre.width, centre.height, wanted.seats, hidden ? Infinity : widest);
  const { mat, slots } = placeMiddle(centre, wanted.seats, middle, hidden);
  // A hidden rival's cards fly in from beyond the table's edge.
  const beyond = placeAt((width - middle.w) / 2, -CARD_HEIGHT * middle.w, middle.w);
  for (const seat of others) seats[seat] ??= tuckAway(beyond, workPiles);

  /** @type {Record<string, Place>} */
  const places = {};
  for (const [seat, seating] of seats.entries()) {
    for (const [name, place] of Object.entries(seating.places)) places[seat + name] = place;
  }
  const { headingSize } = top;
  const plateSize = Math.max(text + 7, unit * (own.length ? 0.028 : 0.034));
  const type = { text, headingSize, plateSize };
  return { seats, places, slots, mat, centre, heading, bar, wide, facing, roomy, ...type };
}
