// The start screen. It works before the engine has arrived.

import { send } from "../../engine/link.js";
import { t } from "../../locales/words.js";
import { parameters } from "../../storage/preview.js";
import { settings, watchSettings } from "../../storage/settings.js";
import { makeCard } from "../../table/faces.js";
import { framed } from "../../ui/dialogs.js";
import { find, onClicks, setAttribute, setText } from "../../ui/dom.js";
import { withAnimals, withDaily, withOwnPlayer, withStatistics } from "../late.js";
import { begin, promiseToStart } from "./begin.js";
import { setUpHighlights } from "./highlights.js";
import { setUpOffers } from "./offers.js";

function showSetup() {
  find("#level-emblem use").setAttribute("href", `#level-${settings.level1}`);
  const rules = /** @type {(keyof typeof settings)[]} */ (ENGINE.ruleFields);
  const changed = rules.filter((name) => settings[name] !== ENGINE.standard[name]);
  // The handicap and all the piles' sizes are one rule.
  const count = new Set(changed.map((name) => name.replace(/size\d/, "handicap"))).size;
  setText(find("#rules-count"), t("start.rules", { count }));
}

export function setUpStart() {
  find("#hero").append(...["JC1", "QH0", "AS0", "KD1", "JS0"].map(makeCard));
  for (let count = 1; count < ENGINE.seats; count++) find("#rivals").append(new Option(`${count}`));
  onClicks({
    "play-computer": () => begin(() => send("match.play_or_learn")),
    "play-two": () => begin(() => send("match.play", { mode: "two" })),
    "open-daily": () => withDaily(({ openDaily }) => openDaily()),
    "open-animals": () => withAnimals(({ openAnimals }) => openAnimals()),
    "open-statistics": () => withStatistics(({ openStatistics }) => openStatistics()),
  });
  for (const button of document.querySelectorAll("[data-lesson]")) {
    button.addEventListener("click", () => begin(() => send("match.lesson")));
  }
  for (const part of ["daily", "statistics"]) {
    setAttribute(find(`#open-${part}`), "hidden", framed && !parameters.keep?.includes(part));
  }
  find("#open-animals").hidden = find("#open-statistics").hidden;
  if (parameters.mode) promiseToStart();
  const ownPlayer = new URLSearchParams(location.search).get("player");
  if (ownPlayer) withOwnPlayer(({ offer }) => offer(ownPlayer));
  watchSettings(showSetup);
  setUpOffers();
  setUpHighlights();
}
