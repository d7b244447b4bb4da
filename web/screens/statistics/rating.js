// The rating among the levels' own, the level that it suggests, and the personal bests.

import { decimal, t } from "../../locales/words.js";
import { signed } from "../../ui/dom.js";
import { clock, figures } from "../../ui/parts.js";
import { button, html, paragraph, style } from "../../ui/templates.js";

/** @import { Overview, Rating } from "../../engine/frame.js" */

/** The scale goes this far past the outer levels. */
const END_ROOM = 200;

/**
 * @param {Rating} rating
 * @param {Overview["ladder"]} ladder
 * @param {() => void} takeUp
 */
function standing({ value, margin, level }, ladder, takeUp) {
  const rungs = Object.values(ladder);
  const [low, high] = [Math.min(...rungs) - END_ROOM, Math.max(...rungs) + END_ROOM];
  /** @param {number} rating */
  const place = (rating) => `${100 * Math.min(Math.max((rating - low) / (high - low), 0), 1)}%`;
  const [from, at, to] = [value - margin, value, value + margin].map(place);
  const suggested = { level: t("level", { level }) };
  return html`
    <p class="rating">
      ${t("rating.value", { value })} <small>${t("rating.margin", { margin })}</small>
    </p>
    <ol class="ladder" ${style({ from, at, to })}>
      ${Object.entries(ladder).map(
        ([level, value]) => html`
        <li ${style({ at: place(value) })}>
          ${t("level", { level })} <small>${t("rating.value", { value })}</small>
        </li>`,
      )}
    </ol>
    <div class="suggestion">
      <p>${t("rating.suits", suggested)}</p>
      ${button("button primary small", t("rating.play", suggested), takeUp)}
    </div>`;
}

/**
 * @param {Overview} overview
 * @param {() => void} takeUp chooses the suggested level
 */
export function ratingAndBests({ rating, ladder, bests }, takeUp) {
  const title = html`<h3>${t("rating.title")}</h3>`;
  if (!rating || !bests) return [title, paragraph(t("rating.none"), "detail")];
  const wait = paragraph(t("rating.hands-left", { left: rating.hands_left }));
  return html`
    ${title}${rating.level ? standing(rating, ladder, takeUp) : wait}
    <p class="detail">${t("rating.detail", { hands: rating.hands })}</p>
    <h3>${t("best.title")}</h3>
    ${figures([
      [t("statistics.best"), signed(bests.score)],
      [t("statistics.fastest"), bests.call_ms === null ? "–" : clock(bests.call_ms)],
      [t("review.pace"), decimal(bests.cards_a_minute)],
    ])}`;
}
