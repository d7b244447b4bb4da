// Taps and drags, for any number of fingers at once.

import { send } from "../engine/commands.js";
import { holds } from "./geometry.js";
import { carried, distance, grasp, isDragging, isOutdated, isTap } from "./grip.js";
import { seen } from "./press.js";
import { inMiddle } from "./spread.js";

/** @import { Grip } from "./grip.js" */
/** @import { Spread } from "./spread.js" */
/** @import { Table } from "./table.js" */

/**
 * Returns whose press of a foundation's button it is: the one seat with a pick, else by its half.
 * @param {Spread} spread
 * @param {string} pile
 */
function presserOf(spread, pile) {
  const { own, picked } = spread.scene;
  if (picked.length === 1) return Number(picked[0][0][2]);
  return own.find((seat) => holds(spread.shareOfMiddle(seat), spread.places[pile]));
}

/** @param {Table} table */
export function followPointers(table) {
  const { root } = table;
  /** @type {Map<number, Grip>} */
  const grips = new Map();
  let open = false;
  let releasedAt = -Infinity;
  let reported = "";

  /** Tells the engine which piles have a card in hand, so that a partner leaves those alone. */
  function reportHeld() {
    const { seats = [] } = table.scene ?? {};
    const piles = [...grips.values()]
      .filter(({ cards, touch }) => cards.length && seats[Number(touch.pile[0])]?.partner)
      .map(({ touch }) => touch.pile);
    if (`${piles}` === reported) return;
    reported = `${piles}`;
    send("table.hold", { piles });
  }

  /** @param {Grip} grip */
  function letGo(grip) {
    for (const card of grip.cards) table.cards.release(card);
    table.dragged.delete(grip.cards[0]);
  }

  /** @param {(grip: Grip, pointer: number) => boolean} [applies] */
  function sendHome(applies = () => true) {
    const ended = [...grips].filter(([pointer, grip]) => applies(grip, pointer));
    for (const [pointer, grip] of ended) {
      grips.delete(pointer);
      letGo(grip);
    }
    reportHeld();
    return ended.length > 0;
  }

  root.addEventListener("pointerdown", (press) => {
    const { spread } = table;
    const onControl = press.target instanceof Element && press.target.closest(".control");
    if (!open || !spread || press.button !== 0 || onControl) return;
    sendHome((_, pointer) => pointer === press.pointerId);
    const { x, y } = root.getBoundingClientRect();
    const held = grasp(spread, { x: press.clientX - x, y: press.clientY - y });
    if (!held) return;
    const { cards, homes } = held;
    if ([...grips.values()].some((grip) => grip.cards.some((card) => cards.includes(card)))) return;
    grips.set(press.pointerId, { ...held, press, reach: 0, deal: spread.scene.deal });
    for (const [index, card] of cards.entries()) table.cards.hold(card, homes[index], index);
    reportHeld();
  });

  // On the window, so that a drag is followed past the table's edge.
  addEventListener("pointermove", (event) => {
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    grip.reach = Math.max(grip.reach, distance(grip.press, event));
    if (!grip.cards.length || !isDragging(grip)) return;
    if (!table.dragged.has(grip.cards[0])) {
      table.dragged.add(grip.cards[0]);
      table.redraw();
    }
    for (const [index, pose] of carried(grip, event).entries()) {
      table.cards.hold(grip.cards[index], pose, index);
    }
  });

  addEventListener("pointerup", (event) => {
    const grip = grips.get(event.pointerId);
    const { spread } = table;
    if (!grip || !spread) return;
    grips.delete(event.pointerId);
    releasedAt = event.timeStamp;
    const { touch } = grip;
    if ("ready" in touch) touch.ready ||= seen(spread.scene, touch.pile, touch.card).ready;
    // The cards stay as they are until the engine says where they go.
    const answered = () => letGo(grip);
    if (isTap(grip, event)) send("table.tap", touch, answered);
    else {
      const over = spread.under(carried(grip, event)[0], touch.pile);
      send("table.drop", { ...touch, over }, answered);
    }
    reportHeld();
  });

  addEventListener("pointercancel", ({ pointerId }) => {
    if (sendHome((_, pointer) => pointer === pointerId)) table.redraw();
  });
  addEventListener("blur", () => sendHome() && table.redraw());
  table.addEventListener("layout", () => sendHome());
  root.addEventListener("contextmenu", (event) => event.preventDefault());

  // Enter, Space and screen readers press a pile's button with no pointer of their own.
  root.addEventListener("click", (event) => {
    const { spread } = table;
    const pile = event.target instanceof HTMLButtonElement && event.target.dataset.pile;
    const echo = event.detail > 0 && event.timeStamp - releasedAt < 500;
    if (!pile || !spread || echo) return;
    send(
      "table.key",
      inMiddle(pile) ? { pile, seat: presserOf(spread, pile) } : seen(spread.scene, pile),
    );
  });

  return (/** @type {import("../engine/frame.js").Frame | null} */ frame) => {
    open = Boolean(frame?.open);
    sendHome((grip) => !frame?.open || isOutdated(grip, frame));
  };
}
