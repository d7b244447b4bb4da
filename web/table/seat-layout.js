// One seat's piles inside a rectangle. Sizes in, rectangles out; no DOM.

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {{x: number, y: number, w: number, turn: number}} Pose a card's centre, width and angle
 * @typedef {Pose & {room: number}} Place `room` is how far a fan may spread
 * @typedef {"stack" | "column" | "row" | "block" | "strip"} Shape the nertz pile, waste and stock
 *   lie above the work piles, down their side, or in their row; "block" and "strip" are "stack" and
 *   "row" with the fans closed up
 * @typedef {object} Needs
 * @property {number} workPiles
 * @property {number} covered the most covered cards that a fan must keep readable
 * @property {number} cap the height of a key cap, or 0
 * @property {number} plate the height of the name plate
 * @property {boolean} mayShrink whether the fans may close up to show just their ends
 */

export const RATIO = 1.4;
export const GAP = 0.1;
const ROW_GAP = 0.2;
const SIDE_GAP = 0.12;
/** The strip that shows of a covered card is at least 12 px, but from a fifth to about a third of the card's width. */
const LEAST_STRIP = { px: 12, from: 0.2, to: 0.35 };
const LEAST_PLATE_PX = { rival: 150, wished: 270 };
const STRIP_PLATE = { px: 66, share: 0.2 };

/**
 * Returns a shape's width in cards.
 * @param {Shape} shape
 * @param {number} workPiles
 */
function span(shape, workPiles) {
  const beside = { stack: 0, block: 0, column: 1, row: 3, strip: 3 }[shape];
  return (workPiles + beside) * (1 + GAP) - GAP + Math.min(beside, 2) * SIDE_GAP;
}

/** @param {number} width */
const stripPlate = (width) => Math.max(STRIP_PLATE.px, width * STRIP_PLATE.share);

/**
 * Returns the widest card that lets a shape fit.
 * @param {Shape} shape
 * @param {Rect} zone
 * @param {Needs} needs
 */
function cardWidth(shape, { width, height }, { workPiles, covered, cap, plate, mayShrink }) {
  const across = span(shape, workPiles);
  if (shape === "strip") {
    return height < 31 ? 0 : Math.min((width - stripPlate(width)) / across, height / (RATIO + 0.1));
  }
  if (mayShrink && width < LEAST_PLATE_PX.rival) return 0;
  const rows = shape === "stack" || shape === "block" ? 2 : 1;
  const room = height - plate - rows * cap;
  const solid = rows * RATIO + (rows - 1) * ROW_GAP + GAP;
  if (shape === "block") return Math.min(width / across, room / solid);
  const withStrips = (/** @type {number} */ share) => room / (solid + covered * share);
  return Math.min(
    width / across,
    Math.max((room - covered * LEAST_STRIP.px) / solid, withStrips(LEAST_STRIP.to)),
    withStrips(LEAST_STRIP.from),
    shape === "column" ? (room - 2 * cap) / (3 * (RATIO + ROW_GAP)) : Infinity,
  );
}

/**
 * Chooses the shape that gives the largest cards.
 * @param {Rect} zone
 * @param {Needs} needs
 */
export function fitSeat(zone, needs) {
  /** @type {[Shape, number][]} */
  const liking = [
    ["stack", 1],
    ["column", 0.96],
    ["row", 0.99],
    ["block", needs.mayShrink ? 0.8 : 0],
    ["strip", needs.mayShrink ? 0.85 : 0],
  ];
  const fits = liking.map(([shape, like]) => {
    const w = Math.max(1, cardWidth(shape, zone, needs));
    return { shape, w, worth: w * like };
  });
  return fits.reduce((best, fit) => (fit.worth > best.worth ? fit : best));
}

/**
 * Lays out a seat as its owner sees it, and then turns it round if asked.
 * @param {Rect} zone
 * @param {Needs} needs
 * @param {{shape: Shape, w: number, plateBelow: boolean, leftHanded: boolean, turned: boolean}} how
 * @returns {{places: Record<string, Place>, plate: Rect}}
 */
export function placeSeat(zone, needs, { shape, w, plateBelow, leftHanded, turned }) {
  const { workPiles, cap } = needs;
  const h = w * RATIO;
  const pitch = w * (1 + GAP);
  const width = w * span(shape, workPiles);
  const aside = shape === "strip" ? stripPlate(zone.width) : 0;
  const left = zone.x + aside + (zone.width - aside - width) / 2;
  const bottom = zone.y + zone.height - (plateBelow ? needs.plate : 0);
  const plateWidth = Math.max(width, Math.min(zone.width, LEAST_PLATE_PX.wished));
  const plate = {
    x: zone.x + (zone.width - plateWidth) / 2,
    y: plateBelow ? bottom : zone.y,
    width: plateWidth,
    height: needs.plate,
  };
  let top = zone.y + (plateBelow ? 0 : needs.plate) + cap + (w * GAP) / 2;
  if (shape === "strip") {
    top = zone.y + (zone.height - h) / 2;
    Object.assign(plate, { x: left - aside, y: top, width: aside - 4, height: h });
  }

  const down = h + cap + w * ROW_GAP;
  const last = width - w;
  /** Distances from the left and the top. @type {Record<string, [number, number]>} */
  const loose =
    shape === "column"
      ? { N: [last, 0], W: [last, down], S: [last, 2 * down] }
      : { N: [0, 0], W: [last - pitch, 0], S: [last, 0] };
  const workSpan = (workPiles - 1) * pitch;
  const workLeft = shape === "row" || shape === "strip" ? pitch + w * SIDE_GAP : 0;
  const workTop = shape === "stack" || shape === "block" ? down : 0;
  const room =
    shape === "strip" || shape === "block" ? 0 : bottom - top - workTop - h - (w * GAP) / 2;

  /** @type {Record<string, Place>} */
  const places = {};
  /** @type {(name: string, x: number, y: number, room: number) => void} */
  const put = (name, x, y, room) => {
    places[name] = { x: left + x + w / 2, y: top + y + h / 2, w, turn: turned ? 180 : 0, room };
  };
  for (const [name, [x, y]] of Object.entries(loose)) put(name, leftHanded ? last - x : x, y, 0);
  // Work piles keep their order for the left-handed too, as their keys do.
  const first = leftHanded ? last - workLeft - workSpan : workLeft;
  for (let pile = 0; pile < workPiles; pile++) {
    put(String(pile + 1), first + pile * pitch, workTop, room);
  }

  if (turned) {
    const [acrossSum, downSum] = [2 * zone.x + zone.width, 2 * zone.y + zone.height];
    for (const place of Object.values(places)) {
      [place.x, place.y] = [acrossSum - place.x, downSum - place.y];
    }
    plate.y = downSum - plate.y - plate.height;
  }
  return { places, plate };
}
