// Pieces that the screens which load on first use share.

import { svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { wordPage } from "../locales/markers.js";
import { language, t, today } from "../locales/words.js";
import { make, setText } from "./dom.js";
import { button, html, nothing } from "./templates.js";

/**
 * Adds a screen's markup to the page, in the page's language.
 * @param {Element} holder
 * @param {string} markup
 */
export function addMarkup(holder, markup) {
  holder.insertAdjacentHTML("beforeend", markup);
  wordPage();
}

/** @param {number} ms */
export const clock = (ms) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/** @param {[label: string, value: string | number, medal?: string][]} values */
export const figures = (values) => html`
  <dl class="figures">${values.map(
    ([label, value, medal]) =>
      html`<div data-medal=${medal ?? nothing}><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>`;

/** @param {[words: unknown, open: () => unknown][]} rows */
export const rowList = (rows) =>
  html`<ol class="rows">${rows.map((row) => html`<li>${button("row", ...row)}</li>`)}</ol>`;

/**
 * Returns a chart whose lines fill its box. Its height takes in zero, which has a line of its own.
 * @param {string} label what it shows, for those who cannot see it
 * @param {{look: string, points: number[][]}[]} lines each from left to right, x from 0
 */
export function chart(label, lines) {
  const heights = new Set(lines.flatMap(({ points }) => points.map(([, y]) => y)));
  const [low, high] = [Math.min(0, ...heights), Math.max(1, ...heights)];
  const width = lines[0].points.at(-1)?.[0] || 1;
  const zero = { look: "zero", points: [0, width].map((x) => [x, 0]) };
  const drawn = [zero, ...lines].map(({ look, points }) => {
    const scaled = points.map(([x, y]) => [(1000 * x) / width, (100 * (high - y)) / (high - low)]);
    return svg`<polyline class=${look} points=${scaled.join(" ")}></polyline>`;
  });
  return html`
    <div class="chart" role="img" aria-label=${label}>
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none">${drawn}</svg>
    </div>`;
}

/**
 * Keeps a part of a template as it is until the language changes, or makes it anew for a new key.
 * @param {string} key
 * @param {() => unknown} part
 */
export const untilChanged = (key, part) => guard([key, language()], () => keyed(key, part()));

/**
 * Returns a text in a field, with a button that copies it.
 * @param {string} name
 * @param {string} text
 * @param {unknown} [more] follows the button
 */
export function copyable(name, text, more) {
  return html`<div class="copyable">${untilChanged(text, () => copying(name, text))}${more}</div>`;
}

/**
 * @param {string} name
 * @param {string} text
 */
function copying(name, text) {
  const field = Object.assign(make("input"), { value: text, readOnly: true, ariaLabel: name });
  const copy = Object.assign(make("button", "button small"), { ariaLive: "polite" });
  /** @param {"offered" | "copied" | "selected"} state */
  const show = (state) => {
    setText(copy, t("copy.button", { state }));
    copy.ariaLabel = t("copy.name", { state, name });
  };
  show("offered");
  field.addEventListener("focus", () => field.select());
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      show("copied");
    } catch {
      // Another site's frame may have no clipboard, but the player can still copy by hand.
      field.focus();
      show("selected");
    }
  });
  return [field, copy];
}

/**
 * @param {string} kind
 * @param {string} text
 */
export function saveFile(kind, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: `nertz-${kind}-${today()}.json` }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
