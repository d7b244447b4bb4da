// A seat that is played here. The nertz pile has one bottom corner, the waste and the stock have the
// other, and the work piles fan down towards them.
//
//       upright             wide
//     1  2  3  4       1 2 3 4  plate
//     N plate W S    N          W S

import { CARD_HEIGHT, centred, clamp, GAP, inset, placeAt, rowWidth } from "../geometry.js";

/** @import { Place, Rect, Seating } from "../geometry.js" */
/**
 * @typedef {object} Measures
 * @property {number} unit the table's shorter side
 * @property {boolean} wide
 * @property {boolean} roomy
 * @property {number} gap
 * @property {number} text
 * @property {number} strip
 * @property {number} workPiles
 * @property {number} longestFan
 * @property {boolean} leftHanded
 */

// These are in card widths.
/** What shows of a covered card in the longest fan: at least, and where there is height to spare. */
const STRIP = { least: 0.17, ample: 0.34 };
/** Under a pile, for its thickness. */
const FOOT = 0.08;
/** The least that parts the corners from the work piles on a wide table. */
const APART = 0.25;
/** The least width of the plate between the corners on an upright table, margins included. */
const PLATE = 1.55;
/** Rather than make cards narrower than this, the longest fans lose the foot of their ranks. */
const LEAST_CARD_PX = 32;

/**
 * Returns the width of a seat's cards, how much of the height the seat takes, and how little would do.
 * @param {number} width
 * @param {number} height
 * @param {Measures} measures
 */
export function fitSeat(width, height, { unit, wide, roomy, gap, text, workPiles, longestFan }) {
  const padding = roomy ? gap : 0;
  /** Above each row of cards, for the keys' labels. */
  const above = roomy ? Math.max(text + 10, unit * 0.028) : 4;
  const rows = wide ? 1 : 2;
  const fixed = 2 * padding + rows * above;
  const down = rows * CARD_HEIGHT + FOOT;
  const across = wide
    ? rowWidth(workPiles + 3) + 2 * APART
    : Math.max(rowWidth(workPiles), rowWidth(3) + PLATE);
  const covered = longestFan - 1;
  // On a wide table the plate stands over the waste, so it needs the height of a short fan.
  const forFan = (/** @type {number} */ strip) => Math.max(covered * strip, wide ? 1.3 : 0);
  const byHeight = Math.min(
    (height - fixed) / (down + forFan(STRIP.least)),
    (height - fixed - covered * (7 + text / 4)) / down,
  );
  const most = Math.min((width - 2 * padding) / across, Math.max(90, unit * (wide ? 0.145 : 0.2)));
  const w = Math.floor(Math.min(most, Math.max(byHeight, LEAST_CARD_PX)));
  const ample = fixed + w * down + Math.max(w * forFan(STRIP.ample), covered * text * 1.5);
  const snug = fixed + w * down + Math.max(w * forFan(STRIP.least), covered * text);
  return {
    w,
    padding,
    above,
    snug,
    height: Math.min(height, Math.max(ample, fixed + w * (down + 2))),
  };
}

/**
 * Lays a seat out as its owner sees it.
 * @param {Rect} zone
 * @param {ReturnType<typeof fitSeat>} fit
 * @param {Measures} measures
 * @returns {Seating}
 */
export function placeSeat(zone, { w, padding, above }, measures) {
  const { wide, roomy, text, strip, workPiles, leftHanded } = measures;
  const inner = inset(zone, padding);
  // On a phone the corners are the screen's, where the thumbs are.
  const across = wide ? rowWidth(workPiles + 3) + (roomy ? 1.4 : 4) : roomy ? 6.4 : Infinity;
  const used = centred(inner, Math.min(inner.width, across * w), inner.height);
  const [cardHeight, corner] = [w * CARD_HEIGHT, w * rowWidth(2)];
  const [top, low] = [used.y + above, used.y + used.height - cardHeight - w * FOOT];
  /** Returns where something begins that lies so far from the nertz pile's side. */
  const left = (/** @type {number} */ from, width = w) =>
    used.x + (leftHanded ? used.width - from - width : from);

  /** @type {Record<string, Place>} */
  const places = {
    N: placeAt(left(0), low, w),
    W: placeAt(left(used.width - corner), low, w),
    S: placeAt(left(used.width - w), low, w),
  };
  const between = used.width - w - corner;
  const [from, span] = wide ? [w, between] : [0, used.width];
  const spare = (span - w - (wide ? 4 * APART * w : 0)) / (workPiles - 1);
  const step = clamp(w * (1 + GAP), spare, w * (wide ? 1.12 : 1.25));
  // Work piles keep their order for the left-handed too, as their keys do.
  const first = left(from, span) + (span - w - step * (workPiles - 1)) / 2;
  const room = wide ? low - top : low - above - cardHeight - top;
  for (let pile = 0; pile < workPiles; pile++) {
    places[pile + 1] = { ...placeAt(first + pile * step, top, w), room, strip: strip * w };
  }

  const margin = Math.max(6, w * 0.11);
  const over = low - Math.max(above, 2 * margin) - top;
  const high = Math.min(wide ? over : cardHeight, Math.max(w, text * (wide ? 6.5 : 10)));
  const gap = { x: left(w, between), y: low, width: between, height: cardHeight };
  const plate = wide
    ? { x: left(used.width - corner, corner), y: top + over - high, width: corner, height: high }
    : centred(gap, Math.min(between - 2 * margin, 2.1 * high), high);
  const clear = (between + w - step * (workPiles - 1)) / 2 - margin;
  const free = { x: left(0, clear), y: top, width: clear, height: over };
  const ground = inset(used, -padding);
  return { places, plate, ground, form: "own", turned: false, ...(wide && { free }) };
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
    plate: { ...plate, x: xs - plate.x - plate.width, y: ys - plate.y - plate.height },
    ground,
    form,
    turned: true,
  };
}
