// The box after a hand.

import { loadChunk } from "../../engine/chunk.js";
import { send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, icon, onClicks, setAttribute, setText, showButtons } from "../../ui/dom.js";
import { focus } from "../../ui/focus.js";
import { withDaily, withReview, withShare } from "../late.js";
import { startFanfare, stopFanfare } from "./fanfare.js";
import { followProgress } from "./progress.js";
import { fillRanking, scoreSheet } from "./scores.js";

/** @import { Box, Frame } from "../../engine/frame.js" */

const FEW_SEATS = 4;

/** @type {HTMLDialogElement} */
const dialog = find("#box");
const result = find(".result", dialog);
/** @type {HTMLFieldSetElement} */
const buttons = find("fieldset", dialog);
/** @type {Frame | null} */
let shown = null;
/** The deal on the table. @type {string | undefined} */
let dealt;

/** The box is whole without it, so a failure is not reported. The next hand tries again. */
const loadFinale = () => loadChunk(() => import("./finale.js")).catch(() => null);

/**
 * @param {Frame} frame
 * @param {Box} box
 */
function fill(frame, box) {
  setText(find("h2", result), say(box.title));
  setText(find(".detail", result), say(box.detail));
  const [winner] = box.winners.length === 1 ? box.winners : [];
  const crest = winner === undefined ? [] : [icon("laurel"), icon(`mark-${winner}`)];
  find(".crest", result).replaceChildren(...crest);
  find("header", result).className = winner === undefined ? "" : `won seat-${winner}`;
  for (const part of [".podium", ".awards"]) find(part, result).replaceChildren();
  setAttribute(dialog, "data-finale", false);
  fillRanking(frame, box, find("table", result));
  setAttribute(find("#sheet"), "hidden", !box.sheet.length);
  find("#sheet > div").replaceChildren(box.sheet.length ? scoreSheet(frame, box) : "");
  setAttribute(dialog, "data-crowded", box.rows.length > FEW_SEATS);

  // A second person, across a phone, gets a copy that faces the other way.
  const copy = /** @type {HTMLElement} */ (result.cloneNode(true));
  copy.querySelector("[id]")?.removeAttribute("id");
  find(".mirror.panel", dialog).replaceChildren(...(frame.own.length > 1 ? [copy] : []));
  setText(find("#box-challenge"), frame.challenge ? say(frame.challenge) : "");
  setAttribute(find("#box-challenge"), "hidden", !frame.challenge);
  const level = t("level", { level: frame.lesson?.nextLevel });
  setText(find("#lesson-done"), t("lesson.done", { level }));
  showButtons(buttons, frame.boxButtons);
  startFanfare(frame, box);
  loadFinale().then((finale) => shown?.deal === frame.deal && finale?.celebrate(frame, box));
}

/** @param {Frame | null} frame */
export function drawBox(frame) {
  const box = frame?.box;
  if (frame && frame.deal !== dealt) loadFinale();
  dealt = frame?.deal;
  if (frame && box && shown?.deal !== frame.deal) fill(frame, box);
  if (shown && !box) stopFanfare();
  shown = box ? frame : null;
  followProgress(shown?.deal);
  const becomesReady = buttons.disabled && box?.ready;
  if (box && buttons.disabled === box.ready) buttons.disabled = !box.ready;
  showDialog(dialog, Boolean(box));
  if (becomesReady) focus(find(".primary:not([hidden])", buttons));
}

const share = () =>
  withShare(({ openShare }) => openShare({ isJustScored: true, isFromBox: true }));

export function setUpBox() {
  onClicks({
    next: () => send("table.next_hand"),
    again: () => send("match.again"),
    leave: () => send("match.leave"),
    "lesson-done": () => send("match.after_lesson"),
    "box-share": share,
    "box-reply": share,
    "box-back": () => send("match.go_back"),
    "box-review": () => withReview(({ openReview }) => openReview()),
    "box-daily": () => withDaily(({ openDaily }) => openDaily(shown?.date)),
  });
}
