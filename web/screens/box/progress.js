// The box's word on the hand's worth: any new bests, the rating, and Expert on the same cards.

import { send } from "../../engine/link.js";
import { decimal, say, t } from "../../locales/words.js";
import { find, make, setAttribute, setText, signed } from "../../ui/dom.js";
import { withReview } from "../late.js";

const bests = find("#box-bests");
const rating = find("#box-rating");
const unrated = find("#box-unrated");
const expert = find("#box-expert");
/** The deal that is in the box. An answer about any other is dropped. */
let shown = /** @type {string | undefined} */ (undefined);

async function drawProgress() {
  if (!shown) return;
  const { answer, frame } = await send("statistics.of_hand");
  if (!answer || frame?.deal !== shown) return;
  if ("why" in answer) {
    unrated.replaceChildren(make("span", "", say(answer.why)));
    unrated.hidden = false;
    return;
  }
  const { value, margin, hands, level } = answer.rating;
  setText(bests, t("best.fallen", { count: answer.bests.length, bests: answer.bests }));
  bests.hidden = !answer.bests.length;
  const way = ["down", "level", "up"][Math.sign(answer.change) + 1];
  const suggested = level && t("rating.suggested", { level: t("level", { level }) });
  const doubt = make("small", "", t("rating.margin", { margin }));
  rating.replaceChildren(
    make("span", "", t("rating.change", { way, by: Math.abs(answer.change) })),
    make("b", "", t("rating.value", { value }), " ", doubt),
    make("span", "", suggested ?? t("rating.hands", { hands })),
  );
  rating.hidden = false;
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
  for (const part of [bests, rating, unrated, expert]) part.hidden = true;
  if (!deal) return;
  drawProgress();
  compare();
}

addEventListener("counted", drawProgress);
find("button", expert).addEventListener("click", () =>
  withReview(({ watchBestRun }) => watchBestRun()),
);
