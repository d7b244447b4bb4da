// A scene spread over a layout: where each pile lies, and what is under a pointer or a dragged card.
// It knows where cards belong, not where they are flying.

import { cut, extent, GAP, holds, inset, overlap, poseIn, rectOf } from "./geometry.js";
import { inOrderOfOpening } from "./layout/middle.js";

/** @import { Scene } from "../engine/frame.js" */
/** @import { Place, Pose, Rect } from "./geometry.js" */
/** @import { Layout } from "./layout/index.js" */

const ACE_TO_KING = 13;

/** @param {string} pile */
export const inMiddle = (pile) => pile[0] === "F";

export class Spread {
  /** @type {Record<string, Place>} */
  places;
  /** The layout's slots, F1's first. */
  foundations;
  #opened;

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  constructor(scene, layout) {
    this.scene = scene;
    this.layout = layout;
    const suits = layout.slots.flatMap(
      (_, index) => scene.piles[`F${index + 1}`].cards[0]?.[1] ?? [],
    );
    this.#opened = suits.length;
    this.foundations = inOrderOfOpening(layout.slots, suits);
    this.places = { ...layout.places };
    for (const [index, slot] of this.foundations.entries()) this.places[`F${index + 1}`] = slot;
  }

  /**
   * Returns the pile that a card bound for `pile` will be seen to land on. Any empty foundation
   * will do for the engine, but on the table an ace goes to its own suit.
   * @param {string} pile
   * @param {string} card
   */
  landing(pile, card) {
    if (!inMiddle(pile) || this.scene.piles[pile].size) return pile;
    const free = this.foundations.findIndex(
      ({ suit }, at) => at >= this.#opened && suit === card[1],
    );
    return free < 0 ? pile : `F${free + 1}`;
  }

  /** @param {string} pile */
  isFinished(pile) {
    return inMiddle(pile) && this.scene.piles[pile].size === ACE_TO_KING;
  }

  /** @param {string} card */
  flightOf(card) {
    return this.scene.flights.find(({ cards }) => cards.includes(card));
  }

  /** Returns, for each pile, a text that changes whenever the pile would look different. */
  looks() {
    const { piles, ready, hints, picked, flights, callers, seats, phase } = this.scene;
    /** By card or by pile. @type {Map<string, string>} */
    const marks = new Map();
    /** @type {(mark: string, names: string[]) => void} */
    const note = (mark, names) => {
      for (const name of names) marks.set(name, (marks.get(name) ?? "") + mark);
    };
    note(" ready", ready);
    note(" hint", hints);
    note(" picked", picked.flat());
    for (const { cards } of flights) note(" flying", cards);
    for (const seat of callers) note(" calling", [`${seat}N`]);
    for (const [seat, { closing }] of seats.entries()) if (closing) note(" closing", [`${seat}N`]);

    /** @type {Map<string, string>} */
    const looks = new Map();
    for (const pile in piles) {
      const { size, cards } = piles[pile];
      // An empty foundation's place changes as others open.
      const filling = size || (inMiddle(pile) ? -this.#opened : 0);
      let look = `${phase === "paused"} ${filling}${marks.get(pile) ?? ""}`;
      for (const card of cards) look += ` ${card}${marks.get(card) ?? ""}`;
      looks.set(pile, look);
    }
    return looks;
  }

  /** @param {string} pile */
  extentOf(pile) {
    return extent(this.places[pile], this.scene.piles[pile].cards.length);
  }

  /**
   * Returns the part of the middle in which a tap is an own seat's: with two, the nearer half.
   * @param {number} seat
   * @returns {Rect}
   */
  shareOfMiddle(seat) {
    const { mat, facing } = this.layout;
    const { own } = this.scene;
    if (own.length < 2) return mat;
    const halves = facing ? cut(mat, "bottom", mat.height / 2) : cut(mat, "left", mat.width / 2);
    return halves[own.indexOf(seat)];
  }

  /**
   * Returns the own pile or the part of the middle at a point, whose it is, and the card that
   * shows there. The gaps count as the nearer pile, and "F" is the middle as a whole.
   * @param {{x: number, y: number}} point
   * @returns {{seat: number, pile: string, card?: string} | undefined}
   */
  at(point) {
    const { own } = this.scene;
    const pile = Object.keys(this.places).find(
      (pile) =>
        (inMiddle(pile) || own.includes(Number(pile[0]))) &&
        holds(inset(this.extentOf(pile), (-this.places[pile].w * GAP) / 2 - 0.5), point),
    );
    if (!pile || inMiddle(pile)) {
      const seat = own.find((seat) => holds(this.shareOfMiddle(seat), point));
      return seat === undefined ? undefined : { seat, pile: pile ?? "F" };
    }
    const place = this.places[pile];
    const { cards } = this.scene.piles[pile];
    const card = cards.findLast((_, index) =>
      holds(rectOf(poseIn(place, index, cards.length)), { x: place.x, y: point.y }),
    );
    const atBase = place.room > 0 && point.y < place.y === !place.turn;
    return { seat: Number(pile[0]), pile, card: card ?? cards.at(atBase ? 0 : -1) };
  }

  /**
   * Lists the piles under a dropped card, the most overlapped first: the one that it came from,
   * its seat's work piles, and the foundations followed by "F".
   * @param {Pose} pose
   * @param {string} source
   */
  under(pose, source) {
    const card = rectOf(pose);
    const ranked = (/** @type {string[]} */ piles) =>
      piles
        .map((pile) => {
          const area = overlap(card, pile === "F" ? this.layout.centre : this.extentOf(pile));
          return { pile, area };
        })
        .filter(({ area }) => area > 0)
        .sort((a, b) => b.area - a.area)
        .map(({ pile }) => pile);
    const piles = Object.keys(this.places);
    const work = piles.filter((pile) => pile[0] === source[0] && /\d/.test(pile[1]));
    return ranked([...new Set([source, ...work]), "F"]).flatMap((pile) =>
      pile === "F" ? [...ranked(piles.filter(inMiddle)), "F"] : pile,
    );
  }
}
