// The unfinished matches that the start screen offers.

import { send } from "../../engine/link.js";
import { t } from "../../locales/words.js";
import { lengthFields, previewOffers } from "../../storage/preview.js";
import { find, icon, make } from "../../ui/dom.js";
import { guard } from "../../ui/presses.js";
import { askFirst } from "../confirm/confirm.js";
import { lengthName } from "../fields.js";
import { begin } from "./begin.js";

/** @import { Offer, Summary } from "../../engine/frame.js" */

const LEVELS_NAMED = 3;
/** @type {Offer[]} */
let offered = [];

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
  return t("saved.match", { table, length: lengthName(lengthFields(length)), hand });
}

/** @param {Offer} offer */
function row({ name, summary }) {
  const match = describe(summary);
  const resume = make("button", "button resume", t("saved.resume"), " ", make("small", "", match));
  const discard = make("button", "round", icon("close"));
  discard.ariaLabel = t("saved.discard", { match });
  resume.addEventListener("click", () => begin(() => send("match.resume", { name })));
  discard.addEventListener("click", () => {
    const detail = summary.date ? t("stake.daily") : t("discard.detail", { match });
    askFirst(
      { title: t("discard.title"), detail, keep: t("discard.keep"), go: t("discard.go") },
      () => send("match.discard", { name }),
    );
  });
  return make("div", "saved", resume, discard);
}

const redraw = () => find("#saved").replaceChildren(...offered.map(row));
/** @param {Offer[]} offers */
const asText = (offers) => JSON.stringify(offers.map(({ name, summary }) => [name, summary]));

/** @param {Offer[]} offers */
export function drawOffers(offers) {
  if (asText(offers) === asText(offered)) return;
  offered = offers;
  redraw();
  guard();
}

export function setUpOffers() {
  offered = previewOffers();
  redraw();
  addEventListener("worded", redraw);
}
