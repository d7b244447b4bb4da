// A hand's deal as a challenge, and its replay as a link or a file.

import { send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
import { change, settings } from "../../storage/settings.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make, setAttribute, signed } from "../../ui/dom.js";
import { figures, saveFile } from "../../ui/parts.js";
import { limitName } from "../../ui/text-fields.js";
import { offerToDevice, sendable } from "./send.js";

/** @import { Message, Shares } from "../../engine/frame.js" */

/** @type {HTMLInputElement} */
const name = find("#share-name input");
let justScored = false;

async function ask() {
  const home = location.origin + location.pathname;
  return (await send("review.shares", { home, just_scored: justScored })).answer;
}

/** @param {Shares} shares */
function draw({ deal, text, isReply, replay, file }) {
  find("#share-deal").replaceChildren(
    sendable(t("share.deal"), say(text), deal, isReply ? `${say(text)} ${deal}` : deal),
  );
  find("#share-replay").replaceChildren(
    replay
      ? sendable(t("share.replay"), t("share.replay-text"), replay)
      : make("p", "detail", t("share.too-long")),
  );
  find("#save-replay").onclick = () => saveFile("replay", file);
}

/**
 * From the box, a challenge goes straight to the share sheet, once the player has a name.
 * @param {{isJustScored: boolean, isFromBox?: boolean}} hand any other is the one under review
 */
export async function openShare({ isJustScored, isFromBox }) {
  justScored = isJustScored;
  const shares = await ask();
  if (!shares) return;
  const needsName = shares.carriesName && !settings.name;
  if (isFromBox && !needsName && (await offerToDevice(say(shares.text), shares.deal))) return;
  setAttribute(find("#share-name"), "hidden", !shares.carriesName);
  name.value = settings.name;
  draw(shares);
  showDialog(find("#share"));
}

/**
 * Shows both scores to the player whose challenge a link answers.
 * @param {Message} reply
 */
export function openReply(reply) {
  const { name, claimed, score } = /** @type {{name: Message, claimed: number, score: number}} */ (
    reply.args
  );
  find("#reply-scores").replaceChildren(
    figures([
      [t("reply.you"), signed(score)],
      [say(name), signed(claimed)],
    ]),
    make("p", "", say(reply)),
  );
  showDialog(find("#reply"));
}

limitName(name);
name.addEventListener("input", async () => {
  change({ name: name.value });
  const shares = await ask();
  if (shares) draw(shares);
});
