// What lights up for a dragged or picked card: the piles that would take it.

import { t } from "../locales/words.js";
import { make, makeIcon, setAttribute, setRect, setStyle } from "../ui/dom.js";
import { inMiddle } from "./spread.js";

/** @import { Spread } from "./spread.js" */

export class Lights {
  root = make("div");
  #lit = "";

  /**
   * @param {Spread} spread
   * @param {Set<string>} dragged
   */
  draw(spread, dragged) {
    const { scene } = spread;
    if (!(dragged.size || scene.picked.length || this.root.firstChild)) return;
    const targetsOf = (/** @type {string} */ card) =>
      (scene.targets[card] ?? []).map((pile) => spread.landing(pile, card));
    const picked = scene.picked.map(([card]) => card);
    // Two people each have a half of the middle to tap, wherever their foundation lies.
    const pickers = scene.own.length > 1 ? picked.map((card) => Number(card[2])) : [];
    const piles = new Set([
      ...[...dragged].flatMap(targetsOf),
      ...picked.flatMap(targetsOf).filter((pile) => !(pickers.length && inMiddle(pile))),
    ]);
    const lit = JSON.stringify([
      [...piles].map((pile) => [pile, spread.extentOf(pile)]),
      pickers.map((seat) => [seat, spread.shareOfMiddle(seat)]),
    ]);
    if (lit === this.#lit) return;
    this.#lit = lit;
    this.root.replaceChildren(
      ...[...piles].map((pile) => lightOn(pile, spread)),
      ...pickers.map((seat) => halfFor(seat, spread)),
    );
  }
}

/**
 * @param {string} pile
 * @param {Spread} spread
 */
function lightOn(pile, spread) {
  const light = make("div", "light");
  light.dataset.target = pile;
  setRect(light, spread.extentOf(pile));
  setStyle(light, "--w", `${spread.places[pile].w}px`);
  return light;
}

/**
 * @param {number} seat
 * @param {Spread} spread
 */
function halfFor(seat, spread) {
  const label = make("b", "", makeIcon(`mark-${seat}`), t("place.half"));
  const half = make("div", `half seat-${seat}`, label);
  half.ariaHidden = "true";
  setRect(half, spread.shareOfMiddle(seat));
  setAttribute(half, "data-turned", spread.layout.seats[seat].turned);
  return half;
}
