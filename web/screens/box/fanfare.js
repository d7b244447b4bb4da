// The moments before and around the box: the call of "Nertz!", and then the win.

import { play } from "../../table/sound.js";
import { find, setAttribute } from "../../ui/dom.js";
import { isGuarded } from "../../ui/presses.js";
import { drawing, html, nothing, render, style } from "../../ui/templates.js";
import { vibrate } from "../play/vibration.js";
import { ranked } from "./scores.js";

/** Shorter than the engine keeps the box's buttons off, so that it costs the player no time. */
const CALL_MS = 1200;
const CONFETTI = 36;
/** Steps of the golden ratio, and of the root of 2, scatter evenly and never line up. */
const [ACROSS, LATER] = [0.618, 0.414];

const [dialog, cheer] = [find("#box"), find("#cheer")];
/** @type {import("../../engine/frame.js").Scored | null} */
let shown = null;
let timer = 0;

/** @param {number} seat */
function confetti(seat) {
  const shapes = [`mark-${seat}`, "suit-H", "suit-S", "suit-D", "suit-C"];
  const pieces = Array.from({ length: CONFETTI }, (_, n) => {
    const scatter = style({ across: (n * ACROSS) % 1, later: (n * LATER) % 1 });
    return html`<span class="icon" ${scatter}>${drawing(shapes[n % shapes.length])}</span>`;
  });
  return html`<div class="seat-${seat}">${pieces}</div>`;
}

function endCall() {
  clearTimeout(timer);
  setAttribute(dialog, "data-calling", false);
  const [winner] = shown?.box.winners.length === 1 ? shown.box.winners : [];
  const isRivals = shown?.own.length && !shown.own.includes(winner ?? -1);
  if (winner !== undefined) play(isRivals ? "lose" : "win");
  render(winner === undefined || isRivals ? nothing : confetti(winner), find("#confetti"));
}

/** @param {typeof shown} frame none as the box closes */
export function playFanfare(frame) {
  shown = frame;
  const caller = frame && ranked(frame).find(({ seat }) => seat === frame.box.caller);
  if (!caller) return endCall();
  cheer.className = `seat-${caller.seat}`;
  for (const holder of cheer.querySelectorAll("b")) render([caller.mark, caller.name], holder);
  setAttribute(dialog, "data-calling", true);
  play("nertz");
  vibrate("call");
  timer = setTimeout(endCall, CALL_MS);
}

/** A press skips the call, and then the rest of the show, unless it was meant for the cards. */
function skip() {
  if (!shown || isGuarded()) return;
  if (dialog.hasAttribute("data-calling")) return endCall();
  for (const animation of find("#result").getAnimations({ subtree: true })) animation.finish();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, skip);
