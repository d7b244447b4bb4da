// What the player has chosen, as the engine shows it. Until the engine is there, this is a preview.

import { listen, send } from "../engine/link.js";
import { parsed, readAll, write } from "./local.js";

/** @typedef {typeof ENGINE.standard} Settings */

/** @type {(() => void)[]} */
const watchers = [];

/** Returns the stored settings, unless only the engine can tell what to make of them. */
function stored() {
  const found = parsed(readAll()[ENGINE.keys.settings]);
  return (found?.version ?? ENGINE.version) === ENGINE.version ? found : undefined;
}

/** The game's own parameters in the address, read only as far as a preview needs. */
export const linked = Object.fromEntries(
  [...new URLSearchParams(location.search)]
    .map((pair) => pair.map((text) => text.replace(/\s/g, "").toLowerCase()))
    .filter(([name]) => ENGINE.parameters.includes(name)),
);

function preview() {
  const remembered = stored();
  const others = linked.rivals?.split(",") ?? [];
  // A second person sits where the first rival would.
  const level = (linked.mode === "two" ? undefined : others.shift()) ?? linked.level;
  const link = Object.keys(linked).length > 0 && { ...linked, level, extraSeats: `${others}` };
  const values = Object.entries(ENGINE.standard).map(([name, standard]) => {
    const value = (link && ENGINE.setUp.includes(name) ? link : remembered)?.[name];
    return [name, typeof value === typeof standard ? value : standard];
  });
  return /** @type {Settings} */ (Object.fromEntries(values));
}

export const settings = preview();

/** @param {Partial<Settings>} changes */
function show(changes) {
  Object.assign(settings, changes);
  for (const watcher of watchers) watcher();
}

/**
 * Stores these settings and no others, so that two tabs do not undo each other.
 * @param {Partial<Settings>} changes
 */
export function change(changes) {
  const before = stored();
  const after = { ...before, ...changes, version: ENGINE.version };
  if (before) write(ENGINE.keys.settings, JSON.stringify(after));
  send("visit.choose", { changes });
  show(changes);
}

/**
 * Calls back now, and after every change.
 * @param {() => void} watcher
 */
export function watchSettings(watcher) {
  watchers.push(watcher);
  watcher();
}

// What shows a setting mostly does so in words.
addEventListener("worded", () => show({}));
listen((reply) => reply.settings && show(reply.settings));
