// A hand's deal as a challenge, and its replay as a link or a file.

import { send } from "../../engine/commands.js";
import { say, t } from "../../locales/words.js";
import { settings } from "../../storage/settings.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, signed } from "../../ui/dom.js";
import { figures, saveFile } from "../../ui/parts.js";
import { makeSheet } from "../../ui/sheet.js";
import { button, html, paragraph, render } from "../../ui/templates.js";
import { drawFields } from "../fields.js";
import { HOME, offerToDevice, sendable } from "./send.js";

const sheet = makeSheet("share", "share.title", view);
const ask = async (just_scored = false) =>
  (await send("review.shares", { home: HOME, just_scored })).answer;

/** @param {import("../../engine/frame.js").Shares} shares */
function view({ deal, text, isReply, carriesName, replay, file }) {
  const watch = replay && sendable(t("share.replay"), t("share.replay-text"), replay);
  const save = () => saveFile("replay", file);
  return html`
    <div class="scroll">
      <h3>${t("share.the-deal")}</h3>
      <p class="detail">${t("share.deal.detail")}</p>
      <label id="share-name" class="row" ?hidden=${!carriesName} @input=${rename}>
        <span>${t("share.name")}</span>
        <input type="text" name="name" data-name autocomplete="nickname" spellcheck="false"
          dir="auto">
      </label>
      <div id="share-deal">${sendable(t("share.deal"), say(text), deal, isReply)}</div>
      <h3>${t("share.the-replay")}</h3>
      <p class="detail">${t("share.replay.detail")}</p>
      <div id="share-replay">${watch ?? paragraph(t("share.too-long"), "detail")}</div>
      ${button("button small", t("share.save"), save, { id: "save-replay" })}
    </div>`;
}

async function rename() {
  const shares = await ask();
  if (shares) sheet.draw(shares);
}

/**
 * From the box, a challenge goes straight to the share sheet, once the player has a name.
 * @param {boolean} [isFromBox] otherwise it is the hand under review
 */
export async function openShare(isFromBox) {
  const shares = await ask(isFromBox);
  if (!shares) return;
  const isComplete = isFromBox && (settings.name || !shares.carriesName);
  if (isComplete && (await offerToDevice({ text: say(shares.text), url: shares.deal }))) return;
  sheet.open(shares);
  drawFields();
}

/**
 * Shows both scores to the player whose challenge a link answers.
 * @param {import("../../engine/frame.js").Message} reply
 */
export function openReply(reply) {
  const { name, claimed, score } = /** @type {Record<string, any>} */ (reply.args);
  const scores = figures([
    [t("reply.you"), signed(score)],
    [say(name), signed(claimed)],
  ]);
  render([scores, paragraph(reply)], find("#reply-scores"));
  showDialog(find("#reply"));
}
