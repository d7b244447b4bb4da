// Starts the match that the player asks for: at once, or as soon as the engine is there.

import { engineIsReady, send } from "../../engine/link.js";
import { label, say, t } from "../../locales/words.js";
import { closeDialogs, frontDialog, hideMessage, showMessage } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";

/** @import { Reply } from "../../engine/frame.js" */

/** @type {(() => Promise<unknown>) | undefined} */
let pending;

export const promiseToStart = () => find("#loading-text").replaceChildren(label("start.soon"));

/**
 * If two games are asked for while the engine is loading, only the later one starts.
 * @param {() => Promise<Pick<Reply, "error">>} ask sends the command
 */
export function begin(ask) {
  closeDialogs();
  hideMessage();
  const start = async () => {
    const { error } = await ask();
    if (error) showMessage(t("start.refused", { reason: say(error.message) }));
  };
  pending = engineIsReady() ? undefined : start;
  return pending ? promiseToStart() : start();
}

/** Starts the match that was asked for, saved or linked, unless the player is reading a dialog. */
export async function beginWhenFree() {
  if (!engineIsReady()) return;
  if (pending && !frontDialog()) {
    const start = pending;
    pending = undefined;
    await start();
  }
  const opensDialog = /^#(room|replay)=/i.test(location.hash);
  await send("page.ready", { is_reading: opensDialog || Boolean(frontDialog()) });
}

addEventListener("close", beginWhenFree, { capture: true });
