// The review of a hand.

import { send } from "../../engine/commands.js";
import { decimal, say, t } from "../../locales/words.js";
import { showMessage } from "../../ui/dialogs.js";
import { afterPaint, signed } from "../../ui/dom.js";
import { clock, figures, rowList } from "../../ui/parts.js";
import { makeSheet } from "../../ui/sheet.js";
import { button, html, icon, paragraph } from "../../ui/templates.js";
import { showReplay } from "../replay/replay.js";
import { openShare } from "../share/share.js";

/** @import { Commands, Outline, Review } from "../../engine/frame.js" */

const sheet = makeSheet("review", "review.title", view);

/** @param {Outline} outline */
function view(outline) {
  const scores = outline.scores[outline.scores.length - 1].map((score, seat) => {
    const result = t("review.score", { name: outline.names[seat], score: signed(score) });
    return html`<b class="seat-${seat}">${icon(`mark-${seat}`)}${result}</b>`;
  });
  const watch = () => afterPaint().then(() => showReplay(outline));
  return html`
    <div class="scroll" tabindex="0" role="group" aria-label=${t("review.about")}>
      ${paragraph(outline.title, "detail")}
      <p class="scores">${scores}</p>
      ${outline.reviews.map((review) => personal(outline, review))}
    </div>
    <div class="pair">
      ${button("button primary", t("review.watch"), watch, { id: "watch" })}
      ${button("button", t("share.title"), () => openShare(), { id: "open-share" })}
    </div>`;
}

/**
 * @param {Outline} outline
 * @param {Review} review
 */
function personal(outline, { seat, moments, ...review }) {
  /** @type {Parameters<typeof rowList>[0]} */
  const rows = moments.map((moment) => [
    html`<b>${clock(outline.times[moment.step])}</b><span>${say(moment.text)}</span>`,
    () => showReplay(outline, { ...moment, seat }),
  ]);
  const isOnlyYours = outline.isYours && outline.reviews.length === 1;
  return html`
    <section class="seat-${seat}">
      ${isOnlyYours ? "" : html`<h3>${say(outline.names[seat])}</h3>`}
      ${figures([
        [t("review.pace"), decimal(review.cards_a_minute)],
        [t("review.races-won"), review.races_won],
        [t("review.races-lost"), review.races_lost],
        [t("review.stuck"), clock(review.stuck_ms)],
      ])}
      ${paragraph(review.shares)}
      <p class="detail">${t("review.moments", { count: rows.length })}</p>
      ${rows[0] && rowList(rows)}
    </section>`;
}

/** @param {Commands["review.load"]["takes"]} [record] with none, the hand in the box */
export async function openReview(record) {
  const { answer, error } = await (record
    ? send("review.load", record)
    : send("review.just_scored"));
  if (error) showMessage(t("review.refused", { reason: error.message }));
  if (answer) sheet.open(answer);
  return answer;
}

/** @param {string} text */
export async function openReplay(text) {
  const outline = await openReview({ text, is_mine: false });
  if (outline) showReplay(outline);
}

export async function watchBestRun() {
  const { answer: outline } = await send("review.best_run");
  if (outline) showReplay(outline);
}
