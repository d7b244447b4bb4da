// The whole table: it tries ways of sharing out the room and keeps the one with the largest cards.

import { fitSeat, GAP, placeSeat, RATIO } from "./seat-layout.js";

/** @import { Needs, Place, Pose, Rect } from "./seat-layout.js" */
/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {boolean[]} people whether each seat is a person's
 * @property {number} workPiles
 * @property {number} longestFan
 * @property {boolean} leftHanded
 * @property {boolean} keyCaps
 * @property {boolean} hasRules whether a line is needed to name house rules
 * @typedef {{seats: Rect[], middle: Rect}} Plan
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** The strip of a covered card that shows its index at full size, in card widths. */
export const FULL_STRIP = 0.44;
const MAT_MARGIN = 0.16;

/** @type {(rect: Rect, x: number, y: number) => Rect} */
const inset = (rect, x, y) => ({
  x: rect.x + x,
  y: rect.y + y,
  width: rect.width - 2 * x,
  height: rect.height - 2 * y,
});

/**
 * Cuts a rectangle into parts of the given shares, side by side or from the top down.
 * @param {Rect} rect
 * @param {number[]} shares
 * @param {boolean} sideways
 */
function cut(rect, shares, sideways) {
  const whole = shares.reduce((sum, share) => sum + share, 0);
  let used = 0;
  return shares.map((share) => {
    const [from, part] = [used / whole, share / whole];
    used += share;
    return sideways
      ? { ...rect, x: rect.x + from * rect.width, width: part * rect.width }
      : { ...rect, y: rect.y + from * rect.height, height: part * rect.height };
  });
}

/**
 * Yields the ways to cut the table into three bands: Orange, the middle, and the far side.
 * @param {Rect} table
 * @param {boolean[]} people
 * @param {boolean} wide
 * @returns {Generator<Plan>}
 */
function* plans(table, people, wide) {
  const even = people[1] || (wide && people.length === 2);
  const crowd = people.slice(even ? 2 : 1).map(() => 1);
  for (let centre = 0.07; centre < 0.5; centre += 0.01) {
    for (let share = 0.1; share < 0.8; share += crowd.length ? 0.02 : 1) {
      const far = (1 - centre) * (even ? 0.5 : share);
      const shares = [1 - centre - far, centre, far];
      const bands = wide ? cut(table, shares, true) : cut(table, shares.reverse(), false).reverse();
      const [orange, between, opposite] = bands;
      // With a person on each side, the computers sit between them, above the middle.
      const [above, below] = cut(between, [share, 1 - share], false);
      const middle = even && crowd.length ? below : between;
      for (const sideways of crowd.length > 1 ? [false, true] : [false]) {
        const computers = cut(even ? above : opposite, crowd, sideways);
        yield { seats: [orange, ...(even ? [opposite] : []), ...computers], middle };
      }
    }
  }
}

/**
 * @param {Rect} zone
 * @param {number} count
 */
function fitMiddle(zone, count) {
  const fits = [2, 3, 4, 6, 8, 12].flatMap((columns) => {
    const across = columns * (1 + GAP) - GAP + 2 * MAT_MARGIN;
    const down = (count / columns) * (RATIO + 1.5 * GAP) - GAP + 2 * MAT_MARGIN;
    const w = Math.max(1, Math.min(zone.width / across, zone.height / down));
    return count % columns ? [] : [{ columns, across, down, w }];
  });
  return fits.reduce((best, fit) => (fit.w > best.w ? fit : best));
}

/** @param {Room} room */
export function layOut(room) {
  const { width, height, people, workPiles, longestFan, leftHanded, keyCaps, hasRules } = room;
  const wide = width > height;
  const unit = Math.min(width, height);
  const margin = Math.max(3, unit * 0.025 - 5);
  const table = inset({ x: 0, y: 0, width, height }, margin, margin);
  const plate = Math.max(unit < 360 ? 36 : 42, Math.min(84, unit * 0.072));
  const cap = keyCaps && (unit > 480 || people.length === 2) ? Math.max(20, unit * 0.026) : 0;
  const rulesHeight = hasRules ? (wide ? 44 : 26) : 0;
  const count = 4 * people.length;
  /** @type {Needs[]} */
  const needs = people.map((person) => ({
    workPiles,
    covered: longestFan - 1,
    plate: person || people.length === 2 ? plate : Math.max(36, plate * 0.75),
    cap: person || (wide && people.length === 2) ? cap : 0,
    mayShrink: !person && people.length > 2,
  }));

  const measure = (/** @type {Plan} */ plan) => {
    const zones = plan.seats.map((zone) => inset(zone, wide ? Math.max(4, margin * 0.8) : 1, 1));
    const head = wide ? plate : 0;
    const middle = {
      ...plan.middle,
      y: plan.middle.y + head,
      height: plan.middle.height - head - rulesHeight,
    };
    const fits = zones.map((zone, seat) => fitSeat(zone, needs[seat]));
    const grid = fitMiddle(middle, count);
    const own = fits[0].w;
    const smallest = Math.min(own, ...fits.map((fit) => fit.worth));
    // Below a legible size, the smallest cards count for more than the person's own.
    const legible = (/** @type {number} */ w) => Math.log(w) + 3 * Math.log(Math.min(1, w / 30));
    const worth =
      3 * Math.log(fits[0].worth) + 1.4 * legible(Math.min(own, grid.w)) + 1.1 * legible(smallest);
    return { zones, middle, fits, grid, worth, centre: plan.middle };
  };
  const best = Array.from(plans(table, people, wide), measure).reduce((best, next) =>
    next.worth > best.worth ? next : best,
  );

  const own = Math.floor(best.fits[0].w);
  const facing = !wide && people[1];
  /** @type {Record<string, Place>} */
  const places = {};
  const plates = best.zones.map((zone, seat) => {
    const { shape, w } = best.fits[seat];
    const turned = facing && seat === 1;
    const placed = placeSeat(zone, needs[seat], {
      shape,
      w: Math.min(own, Math.floor(w)),
      plateBelow: !wide && people[seat],
      leftHanded: leftHanded && people[seat],
      turned,
    });
    for (const [name, place] of Object.entries(placed.places)) places[seat + name] = place;
    return { ...placed.plate, turned, slim: shape === "strip" };
  });

  const { columns, across, down } = best.grid;
  const w = Math.min(own, Math.floor(best.grid.w));
  const mat = inset(
    best.middle,
    (best.middle.width - across * w) / 2,
    (best.middle.height - down * w) / 2,
  );
  if (wide) mat.y = best.middle.y + Math.min(mat.y - best.middle.y, cap);
  for (let index = 0; index < count; index++) {
    const x = mat.x + w * (MAT_MARGIN + 0.5 + (index % columns) * (1 + GAP));
    const y =
      mat.y + w * (MAT_MARGIN + RATIO / 2 + Math.floor(index / columns) * (RATIO + 1.5 * GAP));
    places[`F${index + 1}`] = { x, y, w, turn: 0, room: 0 };
  }

  // The pause button sits above the middle or, where height is short, beside Orange's plate.
  const bar = { ...(wide ? best.centre : plates[0]), height: plate };
  if (!wide) {
    plates[0].width -= plate + 4;
    Object.assign(bar, { x: bar.x + plates[0].width + 4, width: plate });
  }
  const rules = { ...best.middle, y: mat.y + mat.height, height: rulesHeight };
  const { zones, centre } = best;
  return { places, plates, zones, centre, mat, bar, rules, wide, facing, keyCaps: cap > 0 };
}

/**
 * Returns the distance between a fan's cards.
 * @param {Place} place
 * @param {number} cards
 */
export function fanStep(place, cards) {
  return Math.min(place.w * FULL_STRIP, place.room / Math.max(1, cards - 1));
}

/**
 * Returns where a card lies, given how many lie under it and how many the pile shows.
 * @param {Place} place
 * @param {number} index
 * @param {number} cards
 * @returns {Pose}
 */
export function poseIn(place, index, cards) {
  const { x, y, w, turn } = place;
  return { x, y: y + index * fanStep(place, cards) * (turn ? -1 : 1), w, turn };
}

/**
 * @param {Pose} pose
 * @returns {Rect}
 */
export function rectOf({ x, y, w }) {
  return { x: x - w / 2, y: y - (w * RATIO) / 2, width: w, height: w * RATIO };
}
