// The box after a hand.

import { loadChunk } from "../../engine/chunk.js";
import { send } from "../../engine/commands.js";
import { say, t } from "../../locales/words.js";
import { showDialog, showMessage } from "../../ui/dialogs.js";
import { find, onClicks, setAttribute, setText, showButtons, showIf } from "../../ui/dom.js";
import { focus } from "../../ui/focus.js";
import { html, icon, nothing, paragraph, render } from "../../ui/templates.js";
import { withDaily, withReview, withShare } from "../late.js";
import { playFanfare } from "./fanfare.js";
import { ranking, scoreSheet } from "./scores.js";

/** @import { Frame, Scored } from "../../engine/frame.js" */

const FEW_SEATS = 4;
/** @type {HTMLDialogElement} */
const dialog = find("#box");
/** @type {HTMLFieldSetElement} */
const buttons = find("fieldset", dialog);
/** @type {Scored | null} */
let shown = null;
/** @type {typeof import("./extras.js") | undefined} */
let extras;

/**
 * @param {Scored} frame
 * @param {boolean} isMirror a second person, across a phone, gets a plain copy that faces them
 */
function result(frame, isMirror) {
  const { box } = frame;
  const winner = box.winners.length === 1 ? box.winners[0] : null;
  const crest = winner === null ? null : [icon("laurel"), icon(`mark-${winner}`)];
  const late = isMirror ? undefined : extras;
  return html`
    <header class=${crest ? `won seat-${winner}` : ""}>
      <span class="crest">${crest}</span>
      <div>
        <h2 id=${isMirror ? nothing : "box-title"}>${say(box.title)}</h2>
        ${paragraph(box.detail, "detail")}
      </div>
      ${box.finale && late?.podium(frame)}
    </header>
    ${box.finale && late?.awardList(frame, box.finale)}
    ${ranking(frame, Boolean(late) && !box.winners.length)}`;
}

function fill() {
  render(shown && result(shown, false), find("#result"));
  const copy = shown && shown.own.length > 1 ? result(shown, true) : null;
  render(copy && html`<div class="result">${copy}</div>`, find("#box > .mirror"));
  extras?.followProgress(shown?.deal);
  if (!shown) return;
  const { box, challenge, lesson } = shown;
  setAttribute(dialog, "data-finale", Boolean(extras && box.finale));
  setAttribute(dialog, "data-crowded", box.rows.length > FEW_SEATS);
  showIf("#sheet", box.sheet.length || (extras && box.finale));
  render(box.sheet[0] && scoreSheet(shown), find("#sheet > div"));
  setText(find("#box-challenge"), challenge ? say(challenge) : "");
  const level = t("level", { level: lesson?.nextLevel });
  setText(find("#lesson-done"), t("lesson.done", { level }));
  showButtons(buttons, shown.boxButtons);
}

/** It begins at the deal. After a failure the box tries again, and says so if that fails too. */
async function loadExtras() {
  extras = await loadChunk(() => import("./extras.js")).catch(({ message }) => {
    if (shown) showMessage(message);
    return undefined;
  });
  fill();
}

/**
 * @param {Frame | null} frame
 * @param {Frame | null} before
 */
export function drawBox(frame, before) {
  const scored = frame?.box ? { ...frame, box: frame.box } : null;
  const isNew = scored?.deal !== shown?.deal;
  shown = scored;
  if (!extras && frame && (isNew || frame.deal !== before?.deal)) loadExtras();
  if (isNew) {
    fill();
    playFanfare(shown);
  }
  const becomesReady = buttons.disabled && shown?.box.ready;
  if (shown) setAttribute(buttons, "disabled", !shown.box.ready);
  showDialog(dialog, Boolean(shown));
  if (becomesReady) focus(find(".primary:not([hidden])", buttons));
}

const share = () => withShare(({ openShare }) => openShare(true));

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
