// Says on a card's element where it lies and how it is to look.

import { setAttribute } from "../ui/dom.js";
import { FULL_STRIP, fanStep } from "./geometry.js";
import { inMiddle } from "./spread.js";

/** @import { Sprite } from "./motion.js" */
/** @import { Spread } from "./spread.js" */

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
  sprite.shrinkIndex(covered && place.room ? fanStep(place, shown) / place.w / FULL_STRIP : 1);
}
