// What lies over the table: the countdown, notices, and "Skip ahead".

import { say, t } from "../../locales/words.js";
import { play } from "../../table/sound.js";
import { find, setAttribute, setText } from "../../ui/dom.js";
import { vibrate } from "./vibration.js";

/** @import { Frame } from "../../engine/frame.js" */

const LAST_BEAT = 2;
const banner = find("#banner");
const table = find("#table");
const skip = find("#skip");

/** The picture comes first. @type {typeof play} */
const playSoon = (...sound) => void setTimeout(play, 0, ...sound);

/** @param {Frame} frame */
function drawBanner({ beat, notice }) {
  const words = beat !== null ? t("beat", { beat }) : notice ? say(notice) : "";
  if (words === banner.lastElementChild?.textContent) return;
  setAttribute(banner, "data-kind", words && (notice ? "notice" : "beat"));
  // New elements, so that each word's entrance plays afresh.
  for (const line of [...banner.children]) {
    const fresh = /** @type {HTMLElement} */ (line.cloneNode());
    fresh.textContent = words;
    line.replaceWith(fresh);
  }
  if (beat !== null) playSoon(beat === LAST_BEAT ? "go" : "beat");
}

/**
 * @param {Frame} frame
 * @param {Frame | null} before
 */
function playSounds(frame, before) {
  const isSameDeal = frame.deal === before?.deal;
  if (!isSameDeal && frame.phase === "countdown") playSoon("deal");
  if (frame.skip === "ending" && before?.skip !== "ending") playSoon("beat");
  for (const { kind, seat, cards } of frame.events) {
    const isOwn = frame.own.includes(seat) || kind === "stuck";
    const details = { volume: isOwn ? 1 : 0.4, card: cards[0] };
    if (isOwn || (kind === "up" && frame.skip !== "running")) playSoon(kind, details);
    if (isOwn && kind === "lost") vibrate("lost");
  }
  const closesIn = (/** @type {number} */ seat) =>
    frame.seats[seat].closing && frame.piles[`${seat}N`].size !== before?.piles[`${seat}N`].size;
  const rivals = [...frame.seats.keys()].filter((seat) => !frame.own.includes(seat));
  if (isSameDeal && rivals.some(closesIn)) playSoon("warning");
}

/**
 * @param {Frame} frame
 * @param {Frame | null} before
 */
export function drawHud(frame, before) {
  drawBanner(frame);
  setAttribute(skip, "hidden", !frame.skip);
  setAttribute(skip, "data-state", frame.skip);
  setAttribute(table, "data-skip", Boolean(frame.skip));
  if (frame.skip) setText(find("span", skip), t(`skip.${frame.skip}`));
  playSounds(frame, before);
}
