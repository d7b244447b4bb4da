// The box's word on the hand's worth: a medal, new bests, the rating, and Expert on the same cards.

import { send } from "../../engine/commands.js";
import { decimal, say, t } from "../../locales/words.js";
import { find, signed } from "../../ui/dom.js";
import { button, drawing, html, nothing, render } from "../../ui/templates.js";
import { withAnimals, withReview } from "../late.js";

/** @import { Earned, NotRated, Range, Rated } from "../../engine/frame.js" */

/**
 * What is known of the hand in the box. A late answer goes to the hand that it is about.
 * @type {{deal: string, worth?: Rated | NotRated | null, range?: Range | null} | undefined}
 */
let known;

/** @param {Earned} earned */
function earnedLine({ text, medal, opens_ladder }) {
  const open = () => withAnimals(({ openAnimals }) => openAnimals());
  return html`
    <p id="box-earned" role="status" data-medal=${medal ?? nothing}>
      ${say(text)}${opens_ladder ? button("button small", t("start.ladder"), open) : ""}
    </p>`;
}

/** @param {Rated | NotRated} worth */
function ratingLines(worth) {
  if ("why" in worth) return html`<p id="box-unrated"><span>${say(worth.why)}</span></p>`;
  const { bests, change, rating } = worth;
  const { value, margin, hands_left: left, level } = rating;
  const way = ["down", "level", "up"][Math.sign(change) + 1];
  const news = bests[0] && t("best.fallen", { count: bests.length, bests });
  const wait = html`<span>${t("rating.hands-left", { left })}</span>`;
  const standing = html`
    <span>${t("rating.change", { way, by: Math.abs(change) })}</span>
    <b>${t("rating.value", { value })} <small>${t("rating.margin", { margin })}</small></b>
    <span>${t("rating.suggested", { level: t("level", { level }) })}</span>`;
  return html`
    ${news && html`<p id="box-bests" role="status">${news}</p>`}
    <p id="box-rating">${level ? standing : wait}</p>`;
}

/** @param {Range} range */
function expertLine({ low, high, card_ms, done }) {
  const range = { low: signed(low ?? 0), high: signed(high ?? 0) };
  const score = low === null ? "…" : low === high ? range.low : t("expert.range", range);
  const watch = () => withReview(({ watchBestRun }) => watchBestRun());
  return html`
    <div id="box-expert" aria-busy=${done ? nothing : "true"}>
      <p>
        <span>${t("expert.title")}</span> <b>${score}</b>
        <span class="note">${t("expert.pace", { seconds: decimal(card_ms / 1000) })}</span>
      </p>
      ${button("round", drawing("play-arrow"), watch, { name: t("expert.watch"), disabled: !done })}
    </div>`;
}

function draw() {
  const { worth, range } = known ?? {};
  const lines = [worth?.earned && earnedLine(worth.earned), worth && ratingLines(worth)];
  render([lines, range && expertLine(range)], find("#box-progress"));
}

async function askWorth(hand = known) {
  if (!hand) return;
  hand.worth = (await send("statistics.of_hand")).answer;
  draw();
}

/** @param {string} [deal] none as the box closes */
export async function followProgress(deal) {
  if (deal === known?.deal) return;
  known = deal ? { deal } : undefined;
  const hand = known;
  draw();
  askWorth();
  // The engine plays a slice for each command, so a press waits for one slice at most.
  while (hand && hand === known && hand.range !== null && !hand.range?.done) {
    hand.range = (await send("review.compare")).answer ?? null;
    draw();
  }
}

addEventListener("counted", () => askWorth());
