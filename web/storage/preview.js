// What the start screen shows until the engine arrives: a rough reading of the storage and the
// address. Nothing is played from it, so it checks nothing.

import { parsed, readAll } from "./local.js";

/** @import { Offer } from "../engine/frame.js" */

/** The address's parameters, in lower case and without spaces. */
export const parameters = Object.fromEntries(
  [...new URLSearchParams(location.search)].map((pair) =>
    pair.map((text) => text.replace(/\s/g, "").toLowerCase()),
  ),
);

/** @param {string} length such as "50", "hand" or "5hands" */
export function lengthFields(length) {
  const count = Number.parseInt(length, 10) || 1;
  return length.includes("hand")
    ? { unit: "hands", hands: count }
    : { unit: "points", points: count };
}

/**
 * Returns a text as a value of the same type as a setting's.
 * @param {string} text
 * @param {unknown} like
 */
export function typedLike(text, like) {
  if (typeof like === "boolean") return ["yes", "true", "1", "on"].includes(text);
  return typeof like === "number" ? Number(text) : text;
}

/** @returns {Record<string, unknown>} */
function linkedSetup() {
  const { rivals, level, mode, game, nertz_cards } = parameters;
  const levels = rivals ? rivals.split(",") : [level];
  if (rivals && mode === "two") levels.unshift(ENGINE.standard.level1);
  const sizes = nertz_cards?.split(",").map(Number) ?? [];
  const plain = Object.entries(ENGINE.standard).filter(([name]) => name in parameters);
  const seats = [...Array(ENGINE.seats).keys()].flatMap((seat) => [
    [`level${seat}`, levels[seat - 1] ?? levels.at(-1)],
    [`size${seat}`, sizes[sizes.length > 1 ? seat : 0]],
  ]);
  return {
    ...Object.fromEntries(plain.map(([name, like]) => [name, typedLike(parameters[name], like)])),
    ...Object.fromEntries(seats),
    ...(game && lengthFields(game)),
    rivals: levels.length,
    handicap: sizes.length > 1,
  };
}

export function previewSettings() {
  const all = readAll();
  const stored = Object.assign(
    {},
    ...ENGINE.keys.settings.map((key) => parsed(all[key])).reverse(),
  );
  const setup = ENGINE.parameters.some((name) => name in parameters) ? linkedSetup() : stored;
  const values = Object.entries(ENGINE.standard).map(([name, standard]) => {
    const value = (ENGINE.setupFields.includes(name) ? setup : stored)[name];
    return [name, typeof value === typeof standard ? value : standard];
  });
  return /** @type {typeof ENGINE.standard} */ (Object.fromEntries(values));
}

/** The engine stores a summary with each match for this. */
export function previewOffers() {
  const saves = Object.entries(readAll())
    .flatMap(([name, text]) => (name.startsWith(ENGINE.keys.saves) && parsed(text)) || [])
    .filter(({ summary }) => Array.isArray(summary?.players) && typeof summary.length === "string");
  return /** @type {Offer[]} */ (saves.sort((a, b) => b.time - a.time).slice(0, ENGINE.offered));
}
