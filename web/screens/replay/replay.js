// Playing a hand back: the scrubber picks a step, and the engine sends the table for it.

import { send } from "../../engine/commands.js";
import { say, t } from "../../locales/words.js";
import { Table } from "../../table/table.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make, setAttribute, setStyle, setText, signed } from "../../ui/dom.js";
import { addMarkup, chart, clock } from "../../ui/parts.js";
import { html, render } from "../../ui/templates.js";
import { sceneOf } from "../play/scene.js";
import markup from "./replay.html" with { type: "text" };

/** @import { Moment, Outline } from "../../engine/frame.js" */

addMarkup(document.body, markup);
/** @type {HTMLDialogElement} */
const dialog = find("#replay");
const caption = find("#caption");
const run = find("#run");
/** @type {HTMLInputElement} */
const scrubber = find("#scrubber");
/** @type {HTMLSelectElement} */
const speed = find("#speed");
const table = new Table(make("div"));
const time = make("b", "time");

/** @type {Outline} */
let outline;
let step = 0;
let now = 0;
let animation = 0;
let asked = 0;

const lastStep = () => outline.times.length - 1;

/** @param {number} ms */
function setTime(ms) {
  now = ms;
  scrubber.valueAsNumber = ms;
  const position = t("replay.position", { time: clock(ms), step, steps: lastStep() });
  setAttribute(scrubber, "aria-valuetext", position);
  setStyle(dialog, "--played", `${(100 * ms) / Number(scrubber.max)}%`);
  setText(time, `${clock(ms)} / ${clock(outline.times[lastStep()])}`);
}

/**
 * @param {number} next
 * @param {Moment & {seat: number}} [moment]
 */
async function showStep(next, moment) {
  const follows = next === step + 1;
  const request = ++asked;
  step = next;
  setAttribute(find("#try"), "disabled", step === lastStep());
  const mark = moment && { seat: moment.seat, move: moment.move };
  const { answer: frame } = await send("review.scene", { step, mark });
  if (!frame || request !== asked || !table.root.isConnected) return;
  table.draw(sceneOf(follows ? frame : { ...frame, events: [] }));
  setText(caption, say(moment?.text ?? frame.caption));
}

/** @param {number} ms */
function seek(ms) {
  const next = outline.times.findLastIndex((at) => at <= ms);
  if (next !== step) showStep(next);
  setTime(ms);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  cancelAnimationFrame(animation);
  run.ariaLabel = t("replay.run", { playing });
  setAttribute(run, "data-playing", playing);
  caption.ariaLive = playing ? "off" : "polite";
  if (!playing) return;
  const end = outline.times[lastStep()];
  if (step === lastStep()) seek(0);
  let before = performance.now();
  animation = requestAnimationFrame(function tick(at) {
    // A hidden page gets no frames, and must not leap ahead when it comes back.
    const passed = Math.max(0, Math.min(at - before, 250));
    before = at;
    seek(Math.min(end, now + passed * Number(speed.value)));
    if (now === end) setPlaying(false);
    else animation = requestAnimationFrame(tick);
  });
}

/** @param {number} by */
function nudge(by) {
  setPlaying(false);
  showStep(Math.max(0, Math.min(step + by, lastStep())));
  setTime(outline.times[step]);
}

function scoreChart() {
  const { times, scores, names } = outline;
  // A score holds until the next move, so each line goes in steps.
  const lines = names.map((_, seat) => ({
    look: `seat-${seat}`,
    points: times.flatMap((at, n) => [Math.max(0, n - 1), n].map((of) => [at, scores[of][seat]])),
  }));
  const courses = names.map((name, seat) => {
    const [from, to] = [0, lastStep()].map((step) => signed(scores[step][seat]));
    return t("replay.course", { name, from, to });
  });
  const keys = names.map((name, seat) => html`<span class="key seat-${seat}">${say(name)}</span>`);
  return html`${chart(t("replay.chart", { courses }), lines)}<p class="legend">${keys}${time}</p>`;
}

/**
 * Plays the hand that is under review from its start, or stands at one of its moments.
 * @param {Outline} hand
 * @param {Moment & {seat: number}} [moment]
 */
export function showReplay(hand, moment) {
  outline = hand;
  scrubber.max = `${outline.times[lastStep()] || 1}`;
  render(scoreChart(), find("#score-chart"));
  table.clear();
  find("#replay-table").append(table.root);
  showDialog(dialog);
  showStep(moment?.step ?? 0, moment);
  setTime(outline.times[step]);
  setPlaying(!moment && !matchMedia("(prefers-reduced-motion: reduce)").matches);
}

run.addEventListener("click", () => setPlaying(!run.hasAttribute("data-playing")));
find("#step-back").addEventListener("click", () => nudge(-1));
find("#step-on").addEventListener("click", () => nudge(1));
scrubber.addEventListener("input", () => {
  setPlaying(false);
  seek(scrubber.valueAsNumber);
});
find("#try").addEventListener("click", () => send("review.practise", { step }));
dialog.addEventListener("close", () => {
  if (dialog.open) return; // The event comes late, and it has opened again.
  setPlaying(false);
  table.root.remove(); // The page's data-pile and data-card belong to the game's own table.
});
