// Today's deal, the streak, the ladder and the rating, as the engine last stored them.

import { t, today } from "../../locales/words.js";
import { parsed, readAll } from "../../storage/local.js";
import { find, setAttribute, setText } from "../../ui/dom.js";

/** @import { Highlights } from "../../engine/frame.js" */

const LOOK_AGAIN_MS = 60_000;

function draw() {
  /** @type {Partial<Highlights>} */
  const stored = parsed(readAll()[ENGINE.keys.highlights]) ?? {};
  const { days, rating, hands_left: left, beaten, animals } = stored;
  const { streak = 0, is_played, medal } = days?.[today()] ?? {};
  const deal = medal ? t("medal", { medal }) : t(is_played ? "start.played" : "start.new");
  setAttribute(find("#highlights"), "data-filled", Boolean(days));
  setText(find("#daily-figure"), days ? t("start.daily", { deal, streak }) : "");
  setText(find("#animals-figure"), animals ? t("start.beaten", { beaten, animals }) : "");
  const soon = left ? t("start.hands-left", { left }) : "";
  setText(find("#statistics-figure"), rating ? t("start.rating", { rating }) : soon);
}

draw();
for (const type of ["read", "storage", "visibilitychange", "worded"]) addEventListener(type, draw);
setInterval(draw, LOOK_AGAIN_MS);
