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
 * @typedef {ReturnType<typeof measuresOf>} Measures
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** A screen whose shorter side is under this is a phone's. */
const PHONE_PX = 500;
/** What the middle may take of the height that the heading and the rivals leave, if that is short. */
const MIDDLE_SHARE = { upright: 0.37, facing: 0.215, wide: 0.36, sideways: 0.28, watched: 0.44 };
/** Between two people side by side, so that one's stock is not against the other's nertz pile. */
const AISLE_PX = 20;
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
 * @param {Measures} measures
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

/** @param {Measures} measures */
function middleShare({ own, facing, wide, roomy }) {
  if (!own.length) return MIDDLE_SHARE.watched;
  if (!wide) return facing ? MIDDLE_SHARE.facing : MIDDLE_SHARE.upright;
  return roomy ? MIDDLE_SHARE.wide : MIDDLE_SHARE.sideways;
}

/**
 * Shares out the height that the top leaves, between the middle and one or two rows of seats.
 * @param {Measures} measures
 * @param {ReturnType<typeof fitTop>} top
 */
function fitRows(measures, top) {
  const { width, height, unit, facing, gap, own, seats } = measures;
  const rows = facing || !own.length ? 2 : 1;
  const abreast = Math.max(1, own.length / rows);
  const seatWidth = (width - 2 * gap + AISLE_PX) / abreast - AISLE_PX;
  const shared = height - top.heading - top.rivals.height - (rows + 4) * gap;
  const spare = own.length ? shared - rows * fitSeat(seatWidth, height, measures).snug : 0;
  const allowed = Math.max(spare, shared * middleShare(measures));
  const usual = Math.max(64, unit * (own.length ? 0.115 : 0.14));
  const rowHeight = (shared - fitMiddle(width - 2 * gap, allowed, seats, usual).height) / rows;
  const seat = fitSeat(seatWidth, rowHeight, measures);
  // A lone player's cards are the largest on the table, unless they are very small.
  const widestInMiddle = own.length === 1 ? clamp(44, seat.w, usual) : usual;
  return { abreast, rowHeight, seat, widestInMiddle };
}

/** @param {Wanted} wanted */
export function layOut(wanted) {
  const measures = measuresOf(wanted);
  const { width, height, unit, wide, roomy, facing, gap, text, own, workPiles } = measures;
  const others = [...Array(wanted.seats).keys()].filter((seat) => !own.includes(seat));
  // All is sized as if the rivals showed, so that hiding them moves only the middle.
  const top = fitTop(measures, own.length ? others.length : 0);
  const { abreast, rowHeight, seat: fit, widestInMiddle } = fitRows(measures, top);
  const hidden = wanted.handOnly && own.length > 0;

  let centre = inset({ x: 0, y: 0, width, height }, gap);
  /**
   * Cuts a strip off what is left for the middle.
   * @type {(side: "top" | "bottom", size: number) => Rect}
   */
  const take = (side, size) => {
    const [strip, rest] = cut(centre, side, size, gap);
    centre = rest;
    return strip;
  };
  /** @type {Seating[]} */
  const seats = [];
  /** @type {(numbers: number[], zone: Rect, columns: number, most: number) => void} */
  const seatRivals = (numbers, zone, columns, most) => {
    for (const [index, cell] of grid(zone, numbers.length, columns, gap).entries()) {
      seats[numbers[index]] = placeRival(cell, most, measures);
    }
  };

  const zones = own.length ? grid(take("bottom", fit.height), abreast, abreast, AISLE_PX) : [];
  for (const [index, zone] of zones.entries()) seats[own[index]] = placeSeat(zone, fit, measures);
  if (facing) seats[own[1]] = turnRound(placeSeat(take("top", fit.height), fit, measures));

  const line = take("top", hidden ? Math.max(top.heading, top.button) : top.heading);
  const [corner, words] = cut(line, "right", top.barWidth);
  const bar = { ...corner, height: top.button };
  const [, heading] = cut(words, "left", roomy ? top.barWidth : 0);

  if (!own.length) {
    const near = Math.floor(others.length / 2);
    const [columns, most] = [Math.ceil(others.length / (wide ? 2 : 4)), Math.max(60, unit * 0.12)];
    seatRivals(others.slice(0, near), take("bottom", rowHeight), columns, most);
    seatRivals(others.slice(near), take("top", rowHeight), columns, most);
  } else if (others.length && !hidden) {
    const band = take("top", top.rivals.height);
    const x = band.x + (roomy ? (band.width - top.rivalsWidth) / 2 : 0);
    seatRivals(others, { ...band, x, width: top.rivalsWidth }, top.rivals.columns, top.rivals.w);
  }

  const widest = hidden ? Infinity : widestInMiddle;
  const middle = fitMiddle(centre.width, centre.height, wanted.seats, widest);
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
