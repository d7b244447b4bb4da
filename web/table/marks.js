// Says on a card's element where it lies and how it is to look.

import { setAttribute } from "../ui/dom.js";
import { fanStep } from "./geometry.js";
import { inMiddle } from "./spread.js";

/** @import { Place } from "./geometry.js" */
/** @import { Sprite } from "./motion.js" */
/** @import { Spread } from "./spread.js" */

/** The strip of a card that shows its whole index, as a share of the index's font size. */
const STRIP_FOR_TEXT = 0.91;
const LEGIBLE_PX = 7;

/**
 * @param {Sprite} sprite
 * @param {string} card
 * @param {string} pile
 * @param {number} index
 * @param {Spread} spread
 * @param {boolean} yellow
 */
export function mark(sprite, card, pile, index, spread, yellow) {
  const { element } = sprite;
  const { ready, hints, picked, piles, own, partnerPiles, phase } = spread.scene;
  const place = spread.places[pile];
  const shown = piles[pile].cards.length;
  const covered = index < shown - 1;
  const marks = [yellow && ready.includes(card) && "ready", hints.includes(card) && "hint"];
  sprite.pile = pile;
  if (inMiddle(pile)) sprite.part("tab");
  if (phase === "paused" || spread.isFinished(pile)) sprite.part("back");
  setAttribute(element, "data-in", pile);
  setAttribute(element, "data-mark", marks.filter(Boolean).join(" "));
  setAttribute(
    element,
    "data-picked",
    picked.some((run) => run.includes(card)),
  );
  setAttribute(element, "data-own", own.includes(Number(pile[0])) && !partnerPiles.includes(pile));
  setAttribute(element, "data-under", covered && !place.room);
  if (!covered) setAttribute(element, "data-buried", false);
  setAttribute(element, "data-finished", spread.isFinished(pile));
  setAttribute(element, "data-covered", covered && place.room > 0);
  sprite.shrinkIndex(covered && place.strip ? indexScale(place, shown, spread.layout.text) : 1);
}

/**
 * In a tight fan an index shrinks to the strip that shows, but not past the table's smallest text.
 * It goes altogether if too little of that would show, as in a rival's long fan.
 * @param {Place} place
 * @param {number} cards
 * @param {number} least in pixels
 */
function indexScale(place, cards, least) {
  const step = fanStep(place, cards);
  return step < LEGIBLE_PX ? 0 : Math.max(step, least * STRIP_FOR_TEXT) / place.strip;
}
