// Passes on the wish for a match: at once, or as soon as the engine is there.

import { send } from "../../engine/link.js";
import { label, say, t } from "../../locales/words.js";
import { handOver } from "../../storage/local.js";
import { linked } from "../../storage/settings.js";
import { tab } from "../../storage/tab.js";
import { closeDialogs, frontDialog, hideMessage, showMessage } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";
import { addressHasReplay } from "../review/links.js";
import { addressHasRoom } from "../room/door.js";

/** @import { Reply } from "../../engine/frame.js" */

/** @type {(() => Promise<unknown>) | undefined} */
let early;
let engineIsReady = false;

const promiseToStart = () => find("#loading-text").replaceChildren(label("start.soon"));

/**
 * Of the wishes that come before the engine, only the last counts.
 * @param {() => Promise<Pick<Reply, "error">>} ask
 */
export function begin(ask) {
  closeDialogs();
  hideMessage();
  const act = async () => {
    const { error } = await ask();
    if (error) showMessage(t("start.refused", { reason: say(error.message) }));
  };
  early = engineIsReady ? undefined : act;
  if (early) promiseToStart();
  else act();
}

/** Tells a new engine where it is. The command waits for it, ahead of any other. */
export function openVisit() {
  engineIsReady = false;
  const secret = `${crypto.getRandomValues(new BigUint64Array(4))}`;
  send("visit.open", { query: location.search, stored: handOver(), tab, secret });
  if (linked.mode) promiseToStart();
}

/** Begins the match that was wished for, saved or linked. It waits for a player who is reading. */
export async function arrive() {
  if (!engineIsReady) return;
  if (early && !frontDialog()) {
    const wish = early;
    early = undefined;
    await wish();
  }
  await send("visit.arrive", {
    is_reading: Boolean(frontDialog()) || addressHasReplay() || addressHasRoom(),
  });
}

export async function onEngineReady() {
  engineIsReady = true;
  await arrive();
}

addEventListener("close", arrive, { capture: true });
