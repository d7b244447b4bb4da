// Unfinished matches. Each has a key of its own, so that no game or tab overwrites another.

import { listen, send } from "./link.js";
import { showMessage } from "./screens/dialogs.js";
import { PREFIX, read, remove, setAside, storedNames, write } from "./storage.js";

/**
 * @typedef {object} Save
 * @property {number} version
 * @property {string} game
 * @property {string} address the game's parameters in the address that it was begun from
 * @property {string} label
 * @property {number} time
 * @property {string} text opaque here; only the engine reads it
 */

const VERSION = 1;
/** How many unfinished matches are kept from the start screen, and as many from links. */
const KEPT = 20;
/** Where each match in this tab was begun. @type {Map<string, string>} */
const addresses = new Map();
let nextAddress = "";
/** @type {string | undefined} */
let current;

/** @param {string} game */
const nameOf = (game) => `match:${game}`;

/** @param {string} name */
function readSave(name) {
  const isSound = (/** @type {Save} */ save) =>
    name === nameOf(save.game) &&
    typeof save.time === "number" &&
    [save.address, save.label, save.text].every((field) => typeof field === "string");
  return read(name, { what: "A saved game", version: VERSION, isSound });
}

/** Returns the saved matches, the latest first. */
export function savedMatches() {
  return storedNames("match:")
    .flatMap((name) => readSave(name) ?? [])
    .sort((a, b) => b.time - a.time);
}

/**
 * Returns the match that a reload at this address brings back: this tab's own, or the latest.
 * @param {string} address
 */
export function matchAt(address) {
  const saves = savedMatches().filter((save) => save.address === address);
  const own = history.state?.game;
  return own === undefined ? saves[0] : saves.find((save) => save.game === own);
}

/**
 * Says where the games that begin from now on are begun.
 * @param {string} address
 */
export function beginAt(address) {
  nextAddress = address;
  const alike = savedMatches().filter((save) => !save.address === !address);
  for (const { game } of alike.slice(KEPT)) discard(game);
}

/**
 * Brings a match back, paused, and returns whether it could.
 * @param {Save} save
 */
export async function restore(save) {
  nextAddress = save.address;
  const { problem } = await send("load", { text: save.text });
  if (problem) setAside(nameOf(save.game), problem);
  return !problem;
}

/** @param {string} game */
export function discard(game) {
  remove(nameOf(game));
}

listen(({ frame, save }) => {
  if (frame !== undefined && frame?.game !== current) {
    current = frame?.game;
    if (current) addresses.set(current, nextAddress);
    // The tab's history remembers its own game, or that it was left at the start screen.
    history.replaceState({ game: current ?? null }, "");
  }
  if (!save) return;
  const { game, text, label } = save;
  const address = addresses.get(game) ?? "";
  /** @type {Save} */
  const value = { version: VERSION, game, address, label, time: Date.now(), text: text ?? "" };
  if (text) write(nameOf(game), value);
  else discard(game);
});

addEventListener("storage", async ({ key }) => {
  const save = current && key === PREFIX + nameOf(current) && readSave(nameOf(current));
  if (save && (await restore(save))) {
    showMessage("This match has gone on in another tab. Resume it here, or close this tab.");
  }
});
