// What a screen reader hears: what the engine says of each frame, and the whole table on request.

import { say, t } from "../../locales/words.js";
import { describePile } from "../../table/names.js";
import { find, make, signed } from "../../ui/dom.js";

/** @import { Frame, Scene } from "../../engine/frame.js" */

const KEPT_LINES = 4;
const log = find("#announcements");

/** @param {string} text */
function speak(text) {
  // Behind a modal dialog the log would be inert, and silent.
  const front = document.querySelector("#box[open]") ?? find("#play");
  if (log.parentElement !== front) front.append(log);
  log.append(make("div", "", text));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}

/** @param {Frame} frame */
export function announce({ said }) {
  if (said.length) speak(said.map(say).join(" "));
}

/** @param {Scene} scene */
export function readTable(scene) {
  const piles = (/** @type {string[]} */ names) => names.map((pile) => describePile(pile, scene));
  const work = [..."123456".slice(0, scene.workPiles)];
  const describeSeat = (/** @type {number} */ seat) => {
    const { name, score, stuck } = scene.seats[seat];
    const names = ["N", ...work, "W", ...(scene.own.includes(seat) ? ["S"] : [])];
    const heading = t("speech.seat", { name, score: signed(score), stuck });
    return [heading, ...piles(names.map((pile) => seat + pile))];
  };
  const middle = Object.keys(scene.piles).filter(
    (pile) => pile[0] === "F" && scene.piles[pile].size,
  );
  const others = [...scene.seats.keys()].filter((seat) => !scene.own.includes(seat));
  const parts = [
    ...scene.own.flatMap(describeSeat),
    ...(middle.length ? piles(middle) : [t("speech.middle-empty")]),
    ...others.flatMap(describeSeat),
    ...scene.rules,
  ];
  speak(parts.map((text) => t("speech.sentence", { text })).join(" "));
}
