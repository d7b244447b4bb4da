// The unfinished matches that the start screen offers.

import { listen, send } from "../../engine/link.js";
import { t } from "../../locales/words.js";
import { parsed, readAll } from "../../storage/local.js";
import { find, icon, make } from "../../ui/dom.js";
import { guard } from "../../ui/presses.js";
import { askFirst } from "../confirm/confirm.js";
import { begin } from "./begin.js";

/** @import { Offer, Summary } from "../../engine/frame.js" */

const LEVELS_NAMED = 3;
let shown = "[]";
/** @type {Offer[]} */
let offered = [];

/** @param {string} length such as "50", "hand" or "5hands" */
export const lengthName = (length) =>
  t(length.includes("hand") ? "length.hands" : "length.points", {
    count: Number.parseInt(length, 10) || 1,
  });

/** @param {Summary} summary */
function describe({ players, length, hand, date }) {
  if (date) return t("purpose.dated", { name: t("purpose.daily"), date });
  const levels = players.filter((player) => ENGINE.levels.includes(player));
  const table = t("saved.table", {
    people: players.length - levels.length,
    computers: levels.length,
    levels:
      levels.length > LEVELS_NAMED
        ? t("saved.computers", { count: levels.length })
        : levels.map((level) => t("level", { level })),
  });
  return t("saved.match", { table, length: lengthName(length), hand });
}

/** @param {Offer} offer */
function row({ name, summary }) {
  const match = describe(summary);
  const resume = make("button", "button resume", t("saved.resume"), " ", make("small", "", match));
  const discard = make("button", "round", icon("close"));
  discard.ariaLabel = t("saved.discard", { match });
  resume.addEventListener("click", () => begin(() => send("visit.resume", { name })));
  discard.addEventListener("click", () => {
    const detail = summary.date ? t("stake.daily") : t("discard.detail", { match });
    askFirst(
      { title: t("discard.title"), detail, keep: t("confirm.keep"), go: t("discard.go") },
      () => send("visit.discard", { name }),
    );
  });
  return make("div", "saved", resume, discard);
}

/** @param {Offer[]} offers */
function show(offers) {
  const listed = JSON.stringify(offers.map(({ name, summary }) => [name, summary]));
  if (listed === shown) return false;
  [shown, offered] = [listed, offers];
  find("#saved").replaceChildren(...offers.map(row));
  return true;
}

/** Shows what the engine will offer, from the summaries that it stored for this. */
function preview() {
  const saves = Object.entries(readAll())
    .flatMap(([name, text]) => (name.startsWith(ENGINE.keys.saves) && parsed(text)) || [])
    .filter(({ summary }) => Array.isArray(summary?.players) && typeof summary.length === "string");
  show(/** @type {Offer[]} */ (saves.sort((a, b) => b.time - a.time).slice(0, ENGINE.offered)));
}

export function setUpOffers() {
  addEventListener("worded", () => find("#saved").replaceChildren(...offered.map(row)));
  preview();
  listen(({ offers }) => offers && show(offers) && guard());
}
