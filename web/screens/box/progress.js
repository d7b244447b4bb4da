// The box's word on the hand's worth: a medal, new bests, the rating, and Expert on the same cards.

import { send } from "../../engine/link.js";
import { decimal, say, t } from "../../locales/words.js";
import { find, make, setAttribute, setText, signed } from "../../ui/dom.js";
import { withAnimals, withReview } from "../late.js";

const bests = find("#box-bests");
const rating = find("#box-rating");
const unrated = find("#box-unrated");
const expert = find("#box-expert");
const earned = make("p");
bests.before(Object.assign(earned, { id: "box-earned", role: "status", hidden: true }));
/** The deal that is in the box. An answer about any other is dropped. */
let shown = /** @type {string | undefined} */ (undefined);

/** @param {import("../../engine/frame.js").Earned} news */
function drawEarned({ text, medal, opens_ladder }) {
  const ladder = make("button", "button small", t("start.ladder"));
  ladder.addEventListener("click", () => withAnimals(({ openAnimals }) => openAnimals()));
  earned.replaceChildren(say(text), opens_ladder ? ladder : "");
  setAttribute(earned, "data-medal", medal);
  earned.hidden = false;
}

async function drawProgress() {
  if (!shown) return;
  const { answer, frame } = await send("statistics.of_hand");
  if (!answer || frame?.deal !== shown) return;
  if (answer.earned) drawEarned(answer.earned);
  if ("why" in answer) {
    unrated.replaceChildren(make("span", "", say(answer.why)));
    unrated.hidden = false;
    return;
  }
  const { value, margin, hands_left: left, level } = answer.rating;
  setText(bests, t("best.fallen", { count: answer.bests.length, bests: answer.bests }));
  bests.hidden = !answer.bests.length;
  rating.hidden = false;
  if (!level) return rating.replaceChildren(make("span", "", t("rating.hands-left", { left })));
  const way = ["down", "level", "up"][Math.sign(answer.change) + 1];
  const doubt = make("small", "", t("rating.margin", { margin }));
  rating.replaceChildren(
    make("span", "", t("rating.change", { way, by: Math.abs(answer.change) })),
    make("b", "", t("rating.value", { value }), " ", doubt),
    make("span", "", t("rating.suggested", { level: t("level", { level }) })),
  );
}

/** The engine plays a slice for each command, so a press waits for one slice at most. */
async function compare() {
  const deal = shown;
  const { answer } = await send("review.compare");
  if (!answer || deal !== shown) return;
  const { low, high, card_ms, done } = answer;
  const range = low === null || high === null ? null : { low: signed(low), high: signed(high) };
  const score = range && (low === high ? range.low : t("expert.range", range));
  setText(find("b", expert), score ?? "…");
  setText(find(".note", expert), t("expert.pace", { seconds: decimal(card_ms / 1000) }));
  setAttribute(expert, "aria-busy", !done && "true");
  setAttribute(find("button", expert), "disabled", !done);
  setAttribute(expert, "hidden", false);
  if (!done) compare();
}

/** @param {string} [deal] none as the box closes */
export function followProgress(deal) {
  if (deal === shown) return;
  shown = deal;
  for (const part of [earned, bests, rating, unrated, expert]) part.hidden = true;
  if (!deal) return;
  drawProgress();
  compare();
}

addEventListener("counted", drawProgress);
find("button", expert).addEventListener("click", () =>
  withReview(({ watchBestRun }) => watchBestRun()),
);
