// Starts the match that the player asks for: at once, or as soon as the engine is there.

import { engineIsReady, send } from "../../engine/commands.js";
import { label, t } from "../../locales/words.js";
import { closeDialogs, frontDialog, hideMessage, showMessage } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";

/** @import { Commands } from "../../engine/frame.js" */

/** @type {(() => Promise<unknown>) | undefined} */
let pending;

export const promiseToStart = () => find("#loading-text").replaceChildren(label("start.soon"));

/**
 * If two games are asked for while the engine is loading, only the later one starts.
 * @template {keyof Commands} Type
 * @param {Type} type
 * @param {Commands[Type]["takes"]} [details]
 */
export function begin(type, details) {
  closeDialogs();
  hideMessage();
  const start = async () => {
    const { error } = await send(type, details);
    if (error) showMessage(t("start.refused", { reason: error.message }));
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
