// A scene spread over a layout: where each pile lies, and what is under a pointer or a dragged card.
// It knows where cards belong, not where they are flying.

import { cut, extent, GAP, holds, inset, overlap, poseIn, rectOf } from "./geometry.js";
import { inOrderOfOpening } from "./layout/middle.js";

/** @import { Scene } from "../engine/frame.js" */
/** @import { Place, Pose, Rect } from "./geometry.js" */
/** @import { Layout } from "./layout/index.js" */

const ACE_TO_KING = 13;
/** How far beside a pile a press still counts, in card widths: half the widest gap between two. */
const REACH = 0.13;

/** @param {string} pile */
export const inMiddle = (pile) => pile[0] === "F";

export class Spread {
  /** @type {Record<string, Place>} */
  places;
  /** The layout's slots, F1's first. @type {Layout["slots"]} */
  foundations;
  /** The suit of each foundation, in the order of opening. */
  opened = "";

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {Spread} [before] the last one, whose places mostly still hold
   */
  constructor(scene, layout, before) {
    this.scene = scene;
    this.layout = layout;
    for (let number = 1; scene.piles[`F${number}`]?.size; number++) {
      this.opened += scene.piles[`F${number}`].cards[0][1];
    }
    if (before?.layout === layout && before.opened === this.opened) {
      [this.foundations, this.places] = [before.foundations, before.places];
      return;
    }
    this.foundations = inOrderOfOpening(layout.slots, [...this.opened]);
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
      ({ suit }, at) => at >= this.opened.length && suit === card[1],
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
    const away = (/** @type {string} */ pile) => Math.abs(this.places[pile].x - point.x);
    const [pile] = Object.keys(this.places)
      .filter((pile) => inMiddle(pile) || own.includes(Number(pile[0])))
      .filter((pile) => {
        const { w } = this.places[pile];
        return holds(inset(this.extentOf(pile), -w * REACH, (-w * GAP) / 2 - 0.5), point);
      })
      .sort((a, b) => away(a) - away(b));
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
