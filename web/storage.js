// Versioned JSON in localStorage, which may be full, blocked, or hold something unreadable.

import { showMessage } from "./screens/dialogs.js";

export const PREFIX = "nertz:";
let warned = false;

/** Says once that nothing is being kept. */
export function warnCannotSave() {
  if (!warned) showMessage("This browser's storage is full or blocked, so the game cannot save.");
  warned = true;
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

/** @param {string} start */
export function storedNames(start) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/**
 * Reads a value. One that is damaged, or from a newer version, is set aside with a message.
 * @template T
 * @param {string} name
 * @param {{what: string, version: number, isSound: (value: T) => boolean}} format
 * @returns {T | undefined}
 */
export function read(name, { what, version, isSound }) {
  const text = attempt(() => localStorage.getItem(PREFIX + name));
  if (typeof text !== "string") return undefined;
  let trouble = "is damaged";
  try {
    const value = JSON.parse(text);
    if (value.version === version && isSound(value)) return value;
    if (value.version > version) trouble = "is from a newer version of Nertz";
  } catch {
    // Not JSON, or not an object: damaged.
  }
  setAside(name, `${what} ${trouble}`);
  return undefined;
}

/**
 * @param {string} name
 * @param {{version: number}} value
 */
export function write(name, value) {
  attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));
}

/** @param {string} name */
export function remove(name) {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/**
 * Moves a value to a name where nothing reads or overwrites it.
 * @param {string} name
 * @param {string} reason
 */
export function setAside(name, reason) {
  attempt(() => {
    const text = localStorage.getItem(PREFIX + name) ?? "";
    localStorage.setItem(`${PREFIX}aside:${Date.now()}:${name}`, text);
    localStorage.removeItem(PREFIX + name);
  });
  showMessage(`${reason}. It has been set aside, not deleted.`);
}
