// The start screen. It works before the engine has arrived.

import { t } from "../../locales/words.js";
import { parameters } from "../../storage/preview.js";
import { settings, watchSettings } from "../../storage/settings.js";
import { makeCard } from "../../table/faces.js";
import { framed } from "../../ui/dialogs.js";
import { find, onClicks, setText, showIf } from "../../ui/dom.js";
import { SEATS } from "../fields.js";
import { withAnimals, withDaily, withOwnPlayer, withStatistics } from "../late.js";
import { begin, promiseToStart } from "./begin.js";
import "./highlights.js";

function showSetup() {
  find("#level-emblem use").setAttribute("href", `#level-${settings.level1}`);
  const rules = /** @type {(keyof typeof settings)[]} */ (ENGINE.ruleFields);
  const changed = rules.filter((name) => settings[name] !== ENGINE.standard[name]);
  // The handicap and all the piles' sizes are one rule.
  const count = new Set(changed.map((name) => name.replace(/size\d/, "handicap"))).size;
  setText(find("#rules-count"), t("start.rules", { count }));
}

/** @param {string} part */
const isOffered = (part) => !framed || parameters.keep?.includes(part);

find("#hero").append(...["JC1", "QH0", "AS0", "KD1", "JS0"].map(makeCard));
find("#rivals").append(...SEATS.slice(1).map((count) => new Option(`${count}`)));
showIf("#open-daily", isOffered("daily"));
showIf("#open-statistics, #open-animals", isOffered("statistics"));
onClicks({
  "play-computer": () => begin("match.play_or_learn"),
  "play-two": () => begin("match.play", { mode: "two" }),
  "open-daily": () => withDaily(({ openDaily }) => openDaily()),
  "open-animals": () => withAnimals(({ openAnimals }) => openAnimals()),
  "open-statistics": () => withStatistics(({ openStatistics }) => openStatistics()),
});
find("[data-lesson]").addEventListener("click", () => begin("match.lesson"));
if (parameters.mode) promiseToStart();
const ownPlayer = new URLSearchParams(location.search).get("player");
if (ownPlayer) withOwnPlayer(({ offer }) => offer(ownPlayer));
watchSettings(showSetup);
