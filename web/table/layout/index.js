// The whole table. There are no breakpoints: each plan is tried with many shares of the room, and
// the one whose cards are worth most is kept. Sizes in, rectangles out; no DOM.

import { cut, inset, placeAt } from "../geometry.js";
import { fitMiddle, middleGrids, placeMiddle } from "./middle.js";
import { needsOf } from "./needs.js";
import { plansFor, zonesOf } from "./plans.js";
import { fitRivals, placeRivals, tuckAway } from "./rivals.js";
import { search } from "./search.js";
import { fitSeat, placeSeat, turnRound } from "./seat.js";

/** @import { Place, Rect } from "../geometry.js" */
/** @import { Room } from "./needs.js" */
/** @import { Plan, Shares } from "./plans.js" */
/** @import { Seating } from "./seat.js" */
/** @typedef {ReturnType<typeof layOut>} Layout */

/** Room that would make no card larger goes to one's own fans or, sideways, round the middle. */
const SPARE_ROOM = 0.01;

/** @param {Room} room */
export function layOut(room) {
  const needs = needsOf(room);
  const { wide, gap, weights } = needs;
  const others = [...Array(room.seats).keys()].filter((seat) => !room.own.includes(seat));
  const rivals = room.handOnly ? [] : others;
  const facing = !wide && room.own.length === 2;
  const whole = inset({ x: 0, y: 0, width: room.width, height: room.height }, needs.margin);
  const [top, table] = cut(whole, "top", facing ? 0 : needs.heading);
  const grids = middleGrids(room.seats, needs.middle);

  const attempt = (/** @type {Plan} */ plan, /** @type {Shares} */ shares) => {
    const zones = zonesOf(table, plan, shares, gap);
    // Between two people who face each other, the heading lies by the middle.
    const [between, centre] = cut(zones.middle, "top", facing ? needs.heading : 0);
    const own = zones.own.length ? fitSeat(zones.own[0], needs.own) : undefined;
    const middle = fitMiddle(centre, grids, needs.middle, own?.w ?? Infinity);
    const each = Math.ceil(rivals.length / zones.rivals.length);
    const most = needs.rivalScale * (own ?? middle).w;
    const rival = rivals.length ? fitRivals(zones.rivals[0], each, needs.rivals, most) : undefined;
    const worth =
      SPARE_ROOM * (wide ? -shares.own - shares.rivals : shares.own) +
      weights.own * (own?.worth ?? 0) +
      weights.middle * middle.worth +
      weights.rivals * (rival?.worth ?? 0);
    return { plan, shares, worth, zones, between, centre, own, middle, rival, each };
  };
  const [{ nearSide }, { leftHanded }] = [needs, room];
  const plans = plansFor({
    own: room.own.length,
    rivals: rivals.length,
    wide,
    nearSide,
    leftHanded,
  });
  const chosen = search(plans, attempt);

  const { zones, centre, own, rival, each } = chosen;
  const { mat, slots } = placeMiddle(centre, room.seats, chosen.middle);
  const { w } = slots[0];
  const offTable = tuckAway(placeAt(mat.x + (mat.width - w) / 2, -2 * w, w), room.workPiles);
  /** @type {Seating[]} */
  const seats = Array(room.seats).fill(offTable);
  for (const [index, zone] of zones.own.entries()) {
    const seating = own ? placeSeat(zone, needs.own, own) : offTable;
    seats[room.own[index]] = facing && index === 1 ? turnRound(seating) : seating;
  }
  const rivalSeats = zones.rivals.flatMap((zone, index) =>
    rival ? placeRivals(zone, Math.min(each, rivals.length - index * each), gap, rival) : [],
  );
  for (const [index, seating] of rivalSeats.entries()) seats[rivals[index]] = seating;

  const { heading, bar } = placeBar(facing ? chosen.between : top, seats[room.own[0]], needs);
  /** @type {Record<string, Place>} */
  const places = Object.fromEntries(
    seats.flatMap(({ places }, seat) =>
      Object.entries(places).map(([name, place]) => [seat + name, place]),
    ),
  );
  const { roomy, headingSize } = needs;
  const keyCaps = needs.own.cap > 0;
  return {
    seats,
    places,
    slots,
    mat,
    centre,
    heading,
    headingSize,
    bar,
    wide,
    facing,
    roomy,
    keyCaps,
  };
}

/**
 * Makes room for the pause button: at the heading's end or, where height is short, at the end of
 * the near seat's plate that is away from the stock.
 * @param {Rect} heading
 * @param {Seating} near
 * @param {ReturnType<typeof needsOf>} needs
 */
function placeBar(heading, near, { barInHeading, button, own }) {
  if (barInHeading) {
    const width = 2.2 * button;
    const [corner] = cut(heading, "right", width);
    return { heading: inset(heading, width, 0), bar: { ...corner, height: button } };
  }
  const [bar, plate] = cut(near.plate, own.leftHanded ? "right" : "left", near.plate.height, 4);
  near.plate = plate;
  return { heading, bar };
}
