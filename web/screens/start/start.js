// The start screen. It works before the engine has arrived.

import { send } from "../../engine/link.js";
import { t } from "../../locales/words.js";
import { change, settings, watchSettings } from "../../storage/settings.js";
import { makeCard } from "../../table/faces.js";
import { framed } from "../../ui/dialogs.js";
import { find, onClicks, setAttribute, setText } from "../../ui/dom.js";
import { withDaily, withOwnPlayer, withStatistics } from "../late.js";
import { chooseCount, chooseLevel, rivals } from "../players/rivals.js";
import { begin } from "./begin.js";
import { lengthName, setUpOffers } from "./offers.js";

/** @import { Settings } from "../../storage/settings.js" */

/** @type {HTMLSelectElement} */
const rivalCount = find("#rivals");
/** @type {HTMLSelectElement} */
const level = find("#level");
/** @type {HTMLSelectElement} */
const length = find("#game");
const USUAL_LENGTHS = length.length;

const keep = new URLSearchParams(location.search.toLowerCase()).get("keep") ?? "";

/** @param {string} part a frame leaves it out, unless its address keeps it */
const isKept = (part) => !framed || keep.includes(part);

function showSettings() {
  const levels = rivals();
  rivalCount.value = `${levels.length}`;
  level.value = new Set(levels).size > 1 ? "" : settings.level;
  find("#level-emblem use").setAttribute("href", `#level-${settings.level}`);
  length.length = USUAL_LENGTHS;
  if (![...length.options].some(({ value }) => value === settings.game)) {
    length.add(new Option(lengthName(settings.game), settings.game));
  }
  length.value = settings.game;
  const rules = /** @type {(keyof Settings)[]} */ (ENGINE.houseRules);
  const count = rules.filter((name) => settings[name] !== ENGINE.standard[name]).length;
  setText(find("#rules-count"), t("start.rules", { count }));
}

export function setUpStart() {
  find("#hero").append(...["JC1", "QH0", "AS0", "KD1", "JS0"].map(makeCard));
  onClicks({
    "play-computer": () =>
      begin(() => send("visit.play", { mode: "computer", may_coach: isKept("lesson") })),
    "play-two": () => begin(() => send("visit.play", { mode: "two" })),
  });
  for (const part of ["daily", "statistics"]) {
    setAttribute(find(`#open-${part}`), "hidden", !isKept(part));
  }
  for (const button of document.querySelectorAll("[data-lesson]")) {
    button.addEventListener("click", () => begin(() => send("visit.lesson")));
  }
  for (let count = 1; count < ENGINE.seats; count++) rivalCount.add(new Option(`${count}`));
  rivalCount.addEventListener("change", () => chooseCount(Number(rivalCount.value)));
  level.addEventListener("change", () => chooseLevel(level.value));
  length.addEventListener("change", () => change({ game: length.value }));
  find("#open-daily").addEventListener("click", () => withDaily(({ openDaily }) => openDaily()));
  find("#open-statistics").addEventListener("click", () =>
    withStatistics(({ openStatistics }) => openStatistics()),
  );
  const ownPlayer = new URLSearchParams(location.search).get("player");
  if (ownPlayer) withOwnPlayer(({ offer }) => offer(ownPlayer));
  watchSettings(showSettings);
  setUpOffers();
}
