// Cards and piles in words, for screen readers.

/** @import { Scene } from "../frame.js" */

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const PILES = { N: "nertz pile", W: "waste", S: "stock" };

/** @param {string} card */
export const cardName = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

/** @param {string} pile */
export const pileName = (pile) =>
  pile[0] === "F" ? `foundation ${pile.slice(1)}` : (PILES[pile[1]] ?? `work pile ${pile[1]}`);

/**
 * Says what a pile is and holds, such as "nertz pile: 7 of hearts, 13 cards".
 * @param {string} pile
 * @param {Scene} scene
 */
export function describePile(pile, scene) {
  const { size, cards } = scene.piles[pile];
  const isWork = /^\d\d$/.test(pile);
  const words = (isWork ? cards : cards.slice(-1)).map(cardName);
  if (!size) words.push("empty");
  else if (!isWork && pile[0] !== "F") words.push(`${size} ${size === 1 ? "card" : "cards"}`);
  return `${pileName(pile)}: ${words.join(", ")}`;
}
