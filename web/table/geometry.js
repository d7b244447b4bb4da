// Rectangles, and where cards lie in a pile. Numbers in, numbers out: no DOM.

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {"top" | "bottom" | "left" | "right"} Side
 * @typedef {object} Pose
 * @property {number} x the card's centre
 * @property {number} y
 * @property {number} w its width
 * @property {number} turn its angle, in degrees
 * @property {boolean} [cropped] whether it is cut down to its index, to save height
 * @property {boolean} [tucked] whether it lies out of sight, at a seat that is shown in brief
 * @typedef {Pose & {room: number, strip: number}} Place `room` is how far a fan may spread, and
 *   `strip` is how much of a covered card shows its index at full size
 * @typedef {object} Seating
 * @property {Record<string, Place>} places by the pile's name within the seat
 * @property {Rect} ground
 * @property {Rect} plate
 * @property {Rect} [free] cloth above the nertz pile, where no card ever comes
 * @property {"own" | "rival" | "unseen"} form
 * @property {boolean} turned whether it faces the far side of the device
 */

// These three are in card widths.
export const CARD_HEIGHT = 1.4;
export const CROPPED_HEIGHT = 0.76;
export const GAP = 0.07;

/** @type {(least: number, value: number, most: number) => number} */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** Returns the width of a row of cards, in card widths. @param {number} cards */
export const rowWidth = (cards) => cards * (1 + GAP) - GAP;

/** @type {(rect: Rect, x: number, y?: number) => Rect} */
export const inset = (rect, x, y = x) => ({
  x: rect.x + x,
  y: rect.y + y,
  width: rect.width - 2 * x,
  height: rect.height - 2 * y,
});

/** @type {(within: Rect, width: number, height: number) => Rect} */
export const centred = (within, width, height) =>
  inset(within, (within.width - width) / 2, (within.height - height) / 2);

/**
 * Cuts a strip off one side of a rectangle.
 * @param {Rect} rect
 * @param {Side} side
 * @param {number} size
 * @param {number} [gap] left between the two
 * @returns {[strip: Rect, rest: Rect]}
 */
export function cut({ x, y, width, height }, side, size, gap = 0) {
  const sideways = side === "left" || side === "right";
  const rest = (sideways ? width : height) - size - gap;
  /** @type {(from: number, length: number) => Rect} */
  const part = (from, length) =>
    sideways
      ? { x: x + from, y, width: length, height }
      : { x, y: y + from, width, height: length };
  return side === "left" || side === "top"
    ? [part(0, size), part(size + gap, rest)]
    : [part(rest + gap, size), part(0, rest)];
}

/**
 * Divides a rectangle into equal cells, row by row. A last row that is short is centred.
 * @param {Rect} rect
 * @param {number} count
 * @param {number} columns
 * @param {number} gap
 * @returns {Rect[]}
 */
export function grid(rect, count, columns, gap) {
  const width = (rect.width + gap) / columns - gap;
  const height = (rect.height + gap) / Math.ceil(count / columns) - gap;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - count);
    const x = rect.x + ((index % columns) + missing / 2) * (width + gap);
    return { x, y: rect.y + row * (height + gap), width, height };
  });
}

/** Returns the area that two rectangles share. @type {(a: Rect, b: Rect) => number} */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** @type {(rect: Rect, point: {x: number, y: number}) => boolean} */
export const holds = (rect, { x, y }) =>
  x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;

/** @param {Pose} pose */
export const heightOf = ({ w, cropped }) => w * (cropped ? CROPPED_HEIGHT : CARD_HEIGHT);

/**
 * @param {Pose} pose
 * @returns {Rect}
 */
export function rectOf(pose) {
  const height = heightOf(pose);
  return { x: pose.x - pose.w / 2, y: pose.y - height / 2, width: pose.w, height };
}

/**
 * Returns the place of an upright pile with no fan, given its top left corner.
 * @param {number} left
 * @param {number} top
 * @param {number} w
 * @returns {Place}
 */
export function placeAt(left, top, w, cropped = false) {
  const height = w * (cropped ? CROPPED_HEIGHT : CARD_HEIGHT);
  return { x: left + w / 2, y: top + height / 2, w, turn: 0, room: 0, strip: 0, cropped };
}

/**
 * Returns the distance between a fan's cards.
 * @param {Place} place
 * @param {number} cards
 */
export function fanStep(place, cards) {
  return Math.min(place.strip, place.room / Math.max(1, cards - 1));
}

/**
 * Returns where a card lies, given how many lie under it and how many the pile shows.
 * @param {Place} place
 * @param {number} index
 * @param {number} cards
 * @returns {Pose}
 */
export function poseIn(place, index, cards) {
  return { ...place, y: place.y + index * fanStep(place, cards) * (place.turn ? -1 : 1) };
}

/**
 * Returns the ground that a pile covers, fan included.
 * @param {Place} place
 * @param {number} cards
 * @returns {Rect}
 */
export function extent(place, cards) {
  const first = rectOf(place);
  const last = rectOf(poseIn(place, Math.max(0, cards - 1), cards));
  const height = first.height + Math.abs(last.y - first.y);
  return { ...first, y: Math.min(first.y, last.y), height };
}
