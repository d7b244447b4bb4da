// Which piles look different from one scene to the next. Most scenes change one or two.

/** @import { Scene } from "../engine/frame.js" */

/**
 * Lists each mark on the table with its card or pile, such as "7H0 ready".
 * @param {Scene} scene
 */
function marksOf({ ready, hints, picked, flights, callers, seats }) {
  /** @type {Set<string>} */
  const marks = new Set();
  for (const card of ready) marks.add(`${card} ready`);
  for (const name of hints) marks.add(`${name} hint`);
  for (const card of picked.flat()) marks.add(`${card} picked`);
  for (const { cards } of flights) for (const card of cards) marks.add(`${card} flying`);
  for (const seat of callers) marks.add(`${seat}N calling`);
  for (const [seat, { closing }] of seats.entries()) if (closing) marks.add(`${seat}N closing`);
  return marks;
}

/**
 * @param {Scene} before
 * @param {Scene} after
 */
export function changedPiles(before, after) {
  const { piles } = after;
  if ((before.phase === "paused") !== (after.phase === "paused")) return Object.keys(piles);
  const [old, now] = [marksOf(before), marksOf(after)];
  const marked = [...old, ...now]
    .filter((mark) => old.has(mark) !== now.has(mark))
    .map((mark) => mark.split(" ")[0]);
  const changed = [];
  for (const pile in piles) {
    const { size, cards } = piles[pile];
    const was = before.piles[pile];
    let differs = size !== was.size || marked.includes(pile);
    for (let at = 0; at < cards.length && !differs; at++) {
      differs = cards[at] !== was.cards[at] || marked.includes(cards[at]);
    }
    if (differs) changed.push(pile);
  }
  return changed;
}
