// Cards and piles in words, for screen readers.

import { t } from "../locales/words.js";

/** @import { Scene } from "../engine/frame.js" */

/** @param {string} card */
export const cardName = ([rank, suit]) => t("card", { rank, suit });

/** @param {string} pile */
export const pileName = (pile) =>
  t("pile", { kind: pile[0] === "F" ? "F" : pile[1], number: pile.slice(1) });

/**
 * Says what a pile is and holds, such as "nertz pile: 7 of hearts, 13 cards".
 * @param {string} pile
 * @param {Scene} scene
 */
export function describePile(pile, scene) {
  const { size, cards } = scene.piles[pile];
  if (!size) return t("pile.empty", { pile: pileName(pile) });
  const isWork = /^\d\d$/.test(pile);
  const words = (isWork ? cards : cards.slice(-1)).map(cardName);
  if (!isWork && pile[0] !== "F") words.push(t("pile.size", { size }));
  return t("pile.holds", { pile: pileName(pile), cards: words });
}

/**
 * Says what a pile holds and how it is marked.
 * @param {string} pile
 * @param {Scene} scene
 * @param {boolean} yellow whether cards that can go up are marked
 */
export function placeLabel(pile, scene, yellow) {
  const { cards } = scene.piles[pile];
  const has = (/** @type {string[]} */ marked) =>
    marked.some((mark) => mark === pile || cards.includes(mark));
  const notes = [
    pile[1] === "N" && scene.callers.includes(Number(pile[0])) && t("place.call"),
    scene.phase === "paused" ? t("place.covered") : describePile(pile, scene),
    scene.partnerPiles.includes(pile) && t("place.partner"),
    yellow && has(scene.ready) && t("place.ready"),
    has(scene.hints) && t("place.hint"),
    has(scene.picked.flat()) && t("place.picked"),
  ];
  return t("place.label", { notes: notes.filter(Boolean) });
}
