// The statistics: one text in IndexedDB, which only the engine reads.

import { createStore, del, get, set, update } from "idb-keyval";
import { send } from "../engine/link.js";
import { keepStorage } from "../engine/offline.js";
import { say } from "../locales/words.js";
import { showMessage } from "../ui/dialogs.js";
import { warnCannotSave } from "./local.js";

const KEY = "statistics";
const database = createStore("nertz", "texts");

const read = async () => String((await get(KEY, database)) ?? "");

/**
 * Stores a text, unless another tab has changed the one that it was made from. Returns whether.
 * @param {string} before
 * @param {string} after
 */
async function replace(before, after) {
  let isCurrent = true;
  const swap = (/** @type {unknown} */ stored) => {
    isCurrent = String(stored ?? "") === before;
    return isCurrent ? after : stored;
  };
  await update(KEY, swap, database);
  return isCurrent;
}

/**
 * Shows the engine the stored text, and stores what it adds. What cannot be stored now, the engine
 * keeps and offers again. The event "counted" says that the engine has taken in something new.
 * @returns {Promise<void>}
 */
export async function synchronise() {
  const before = await read().catch(warnCannotSave);
  const { answer } = await send("ledger.read", { text: before ?? "" });
  if (answer?.text) dispatchEvent(new Event("counted"));
  if (before === undefined || !answer?.text) return;
  try {
    if (answer.unreadable) await set(`aside:${Date.now()}:${KEY}`, before, database);
    if (!(await replace(before, answer.text))) return await synchronise();
    if (answer.unreadable) showMessage(say(answer.unreadable));
    keepStorage();
    await send("ledger.stored", { receipt: answer.receipt });
  } catch {
    warnCannotSave();
  }
}

export async function erase() {
  await send("ledger.erase");
  try {
    await del(KEY, database);
  } catch {
    warnCannotSave();
  }
}
