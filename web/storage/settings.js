// What the player has chosen. The engine keeps it; until the engine is there, the page stands in.

import { engineIsReady, send } from "../engine/commands.js";
import { t } from "../locales/words.js";
import { showMessage } from "../ui/dialogs.js";
import { parsed, readAll, write } from "./local.js";
import { previewSettings } from "./preview.js";

/** @typedef {typeof ENGINE.standard} Settings */

export const settings = previewSettings();
/** The settings that cannot be changed just now. @type {string[]} */
export let locked = [];
/** @type {(() => void)[]} */
const watchers = [];

/**
 * @param {Partial<Settings>} [changes]
 * @param {string[]} [nowLocked]
 */
export function showSettings(changes, nowLocked = locked) {
  Object.assign(settings, changes);
  locked = nowLocked;
  for (const watcher of watchers) watcher();
}

/**
 * Stores a choice at once, in case the page is closed before the engine arrives.
 * @param {Partial<Settings>} changes
 */
function storeEarly(changes) {
  const key = ENGINE.keys.settings[0];
  const stored = parsed(readAll()[key]);
  const after = { version: ENGINE.version, ...stored, ...changes };
  if (stored && after.version === ENGINE.version) write(key, JSON.stringify(after));
}

/** @param {Partial<Settings>} changes */
export async function change(changes) {
  if (!engineIsReady()) storeEarly(changes);
  showSettings(changes);
  const { error } = await send("settings.change", { changes });
  if (error) showMessage(t("start.refused", { reason: error.message }));
}

/** @param {() => void} watcher runs once the page is set up, and after every change */
export const watchSettings = (watcher) => watchers.push(watcher);

// What shows a setting mostly does so in words.
addEventListener("worded", () => showSettings());
