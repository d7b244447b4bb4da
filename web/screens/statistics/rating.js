// The rating among the levels' own, the level that it suggests, and the personal bests.

import { decimal, t } from "../../locales/words.js";
import { make, signed } from "../../ui/dom.js";
import { clock, figures } from "../../ui/parts.js";

/** @import { Overview, Rating } from "../../engine/frame.js" */

/** The scale goes this far past the outer levels. */
const END_ROOM = 200;

/**
 * @param {Rating} rating
 * @param {Overview["ladder"]} ladder
 */
function scale({ value, margin }, ladder) {
  const rungs = Object.values(ladder);
  const [low, high] = [Math.min(...rungs) - END_ROOM, Math.max(...rungs) + END_ROOM];
  /** @param {number} rating */
  const place = (rating) => `${100 * Math.min(Math.max((rating - low) / (high - low), 0), 1)}%`;
  const marks = Object.entries(ladder).map(([level, value]) => {
    const number = make("small", "", t("rating.value", { value }));
    const mark = make("li", "", t("level", { level }), " ", number);
    mark.style.left = place(value);
    return mark;
  });
  const element = make("ol", "ladder", ...marks);
  element.style.setProperty("--from", place(value - margin));
  element.style.setProperty("--at", place(value));
  element.style.setProperty("--to", place(value + margin));
  return element;
}

/**
 * @param {string} level
 * @param {(level: string) => void} choose
 */
function suggestion(level, choose) {
  const name = { level: t("level", { level }) };
  const button = make("button", "button primary small", t("rating.play", name));
  button.addEventListener("click", () => choose(level));
  return make("div", "suggestion", make("p", "", t("rating.suits", name)), button);
}

/**
 * @param {Overview} overview
 * @param {(level: string) => void} choose takes up the suggested level
 */
export function ratingAndBests({ rating, ladder, bests }, choose) {
  const title = make("h3", "", t("rating.title"));
  if (!rating || !bests) return [title, make("p", "detail", t("rating.none"))];
  const margin = make("small", "", t("rating.margin", { margin: rating.margin }));
  const standing = rating.level
    ? [
        make("p", "rating", t("rating.value", { value: rating.value }), " ", margin),
        scale(rating, ladder),
        suggestion(rating.level, choose),
      ]
    : [make("p", "", t("rating.hands-left", { left: rating.hands_left }))];
  return [
    title,
    ...standing,
    make("p", "detail", t("rating.detail", { hands: rating.hands })),
    make("h3", "", t("best.title")),
    figures([
      [t("statistics.best"), signed(bests.score)],
      [t("statistics.fastest"), bests.call_ms === null ? "–" : clock(bests.call_ms)],
      [t("review.pace"), decimal(bests.cards_a_minute)],
    ]),
  ];
}
