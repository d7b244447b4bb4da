// The statistics: one text in IndexedDB, which only the engine reads.

import { createStore, delMany, getMany, set, update } from "idb-keyval";
import { send } from "../engine/commands.js";
import { keepStorage } from "../engine/offline.js";
import { say } from "../locales/words.js";
import { showMessage } from "../ui/dialogs.js";
import { warnCannotSave } from "./local.js";

/** @import { Commands, Message } from "../engine/frame.js" */

const KEY = "statistics-2";
/** Version 1's. A tab that still runs that release would set aside anything newer that it found. */
const EARLIER_KEY = "statistics";
const database = createStore("nertz", "texts");

const read = async () =>
  (await getMany([KEY, EARLIER_KEY], database)).map((text) => String(text ?? ""));

/**
 * Stores a text, unless another tab has changed the one that it was made from. Returns whether.
 * @param {string} key
 * @param {string} before
 * @param {string} after
 */
async function replace(key, before, after) {
  let isCurrent = true;
  const swap = (/** @type {unknown} */ stored) => {
    isCurrent = String(stored ?? "") === before;
    return isCurrent ? after : stored;
  };
  await update(key, swap, database);
  return isCurrent;
}

/**
 * @param {string} key
 * @param {string} text
 * @param {Message | null} problem
 */
async function setAside(key, text, problem) {
  if (!problem) return;
  await set(`aside:${Date.now()}:${key}`, text, database);
  showMessage(say(problem));
}

/**
 * Shows the engine the stored text, and stores what it adds. What cannot be stored now, the engine
 * keeps and offers again. The event "counted" says that the engine has taken in something new, and
 * "read" that it has stored the start screen's figures.
 * @returns {Promise<boolean>} whether all that the engine knows is stored
 */
export async function synchronise() {
  const stored = await read().catch(warnCannotSave);
  const [text, earlier] = stored ?? ["", ""];
  const { answer } = await send("statistics.read", { text, earlier });
  dispatchEvent(new Event("read"));
  if (!answer?.text) return true;
  dispatchEvent(new Event("counted"));
  if (!stored) return false;
  try {
    await setAside(KEY, text, answer.unreadable);
    if (!(await replace(KEY, text, answer.text))) return await synchronise();
    await setAside(EARLIER_KEY, earlier, answer.earlierUnreadable);
    if (earlier) await replace(EARLIER_KEY, earlier, "");
    keepStorage();
    await send("statistics.stored", { receipt: answer.receipt });
    return true;
  } catch {
    warnCannotSave();
    return false;
  }
}

/**
 * Returns the answer to a command that depends on the statistics.
 * @template {keyof Commands} Type
 * @param {Type} type
 * @param {Commands[Type]["takes"]} [details]
 */
export async function askStatistics(type, details) {
  await synchronise();
  return (await send(type, details)).answer;
}

/** Returns whether the statistics are gone. */
export async function erase() {
  await send("statistics.erase");
  return delMany([KEY, EARLIER_KEY], database).then(
    () => true,
    () => false,
  );
}
