// The review of a hand.

import { send } from "../../engine/link.js";
import { decimal, say, t } from "../../locales/words.js";
import { showDialog, showMessage } from "../../ui/dialogs.js";
import { afterPaint, find, icon, make, onClicks, signed } from "../../ui/dom.js";
import { clock, figures, rowList } from "../../ui/parts.js";
import { showReplay } from "../replay/replay.js";
import { openShare } from "../share/share.js";

/** @import { Outline, Recent, Review } from "../../engine/frame.js" */

/** @type {HTMLDialogElement} */
const dialog = find("#review");
/** The hand under review. @type {{outline: Outline, isJustScored: boolean}} */
let shown;

/**
 * @param {Outline} outline
 * @param {Review} review
 * @param {boolean} isMine
 */
function personal(outline, review, isMine) {
  const { seat, moments } = review;
  const rows = moments.map((moment) => ({
    words: [make("b", "", clock(outline.times[moment.step])), make("span", "", say(moment.text))],
    open: () => showReplay(outline, { ...moment, seat }),
  }));
  return make(
    "section",
    `seat-${seat}`,
    outline.reviews.length > 1 || !isMine ? make("h3", "", say(outline.names[seat])) : "",
    figures([
      [t("review.pace"), decimal(review.cards_a_minute)],
      [t("review.races-won"), review.races_won],
      [t("review.races-lost"), review.races_lost],
      [t("review.stuck"), clock(review.stuck_ms)],
    ]),
    review.shares ? make("p", "", say(review.shares)) : "",
    make("p", "detail", t("review.moments", { count: rows.length })),
    rows.length ? rowList(rows) : "",
  );
}

/**
 * Shows the review of a record's text or, without one, of the hand that has just ended.
 * @param {string} [text]
 * @param {boolean} [isMine] whether the player made the record
 * @param {Recent["setup"]} [setup] what the statistics know of it
 */
export async function openReview(text, isMine = text === undefined, setup = null) {
  const { answer: outline, error } = await (text === undefined
    ? send("review.just_scored")
    : send("review.load", { text, is_mine: isMine, setup }));
  if (error) showMessage(t("review.refused", { reason: error.message }));
  if (!outline) return undefined;
  const scores = outline.scores[outline.scores.length - 1].map((score, seat) => {
    const words = t("review.score", { name: outline.names[seat], score: signed(score) });
    return make("b", `seat-${seat}`, icon(`mark-${seat}`), words);
  });
  find(".scroll", dialog).replaceChildren(
    make("p", "detail", say(outline.title)),
    make("p", "scores", ...scores),
    ...outline.reviews.map((review) => personal(outline, review, isMine)),
  );
  shown = { outline, isJustScored: text === undefined };
  showDialog(dialog);
  return outline;
}

/** @param {string} text */
export async function openReplay(text) {
  const outline = await openReview(text);
  if (outline) showReplay(outline);
}

export async function watchBestRun() {
  const { answer: outline } = await send("review.best_run");
  if (outline) showReplay(outline);
}

onClicks({
  watch: () => afterPaint().then(() => showReplay(shown.outline)),
  "open-share": () => openShare({ isJustScored: shown.isJustScored }),
});
