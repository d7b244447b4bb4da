// The game's part of localStorage, which may be full or blocked. The engine says what goes there.

import { send } from "../engine/commands.js";
import { t } from "../locales/words.js";
import { showMessage } from "../ui/dialogs.js";

const PREFIX = "nertz:";
const ASIDE = "aside:";
/** What the engine has been told is stored. @type {Record<string, string>} */
let known = {};
/** Unreadable values that there was no room to set aside. They are left alone. */
const stranded = new Set();
/** The match during which the player was last warned. @type {string | null | undefined} */
let warnedAt;
/** @type {string | null} */
let match = null;

/** Says that nothing is being kept, once for each match. */
export function warnCannotSave() {
  if (warnedAt !== match) showMessage(t("stored.cannot"));
  warnedAt = match;
}

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    warnCannotSave();
    return undefined;
  }
}

/** Returns every stored text, by name. */
export function readAll() {
  const named = (attempt(() => Object.entries(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(PREFIX) && !key.startsWith(PREFIX + ASIDE))
    .map(([key, text]) => [key.slice(PREFIX.length), text]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(named));
}

/** Returns all that is stored, for an engine that has just started. */
export function handOver() {
  known = readAll();
  return known;
}

/**
 * @param {string | undefined} text
 * @returns {Record<string, any> | undefined} nothing if it is damaged, which is for the engine to say
 */
export function parsed(text = "{}") {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string | null} text
 */
export function write(name, text) {
  if (stranded.has(name)) return;
  attempt(() => {
    if (text === null) {
      localStorage.removeItem(PREFIX + name);
      delete known[name];
    } else {
      localStorage.setItem(PREFIX + name, text);
      known[name] = text;
    }
  });
}

/** @param {string} name */
function setAside(name) {
  attempt(() => {
    stranded.add(name);
    const text = localStorage.getItem(PREFIX + name);
    if (text !== null) localStorage.setItem(`${PREFIX}${ASIDE}${Date.now()}:${name}`, text);
    stranded.delete(name);
    write(name, null);
  });
}

function reportChanges() {
  const before = known;
  const names = new Set([...Object.keys(before), ...Object.keys(handOver())]);
  const changed = [...names].filter((name) => before[name] !== known[name]);
  const changes = Object.fromEntries(changed.map((name) => [name, known[name] ?? null]));
  if (changed.length) send("page.stored", { changes });
}

/** @param {import("../engine/frame.js").Reply} reply */
export function store({ tab, aside = [], writes = {} }) {
  if (tab) match = tab.match;
  for (const name of aside) setAside(name);
  for (const [name, text] of Object.entries(writes)) write(name, text);
}

addEventListener("storage", reportChanges);
// A page in the back-forward cache hears no storage events.
addEventListener("pageshow", ({ persisted }) => persisted && reportChanges());
