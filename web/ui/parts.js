// Pieces that the review, the replay and the statistics share.

import { t } from "../locales/words.js";
import { make, onClick, setText } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {number} ms */
export const clock = (ms) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/** @param {[string, string | number][]} values each after its label */
export function figures(values) {
  const items = values.map(([label, value]) =>
    make("div", "", make("dt", "", label), make("dd", "", `${value}`)),
  );
  return make("dl", "figures", ...items);
}

/**
 * Returns a list of rows that each open something.
 * @param {{words: (Node | string)[], open: () => unknown}[]} rows
 */
export function rowList(rows) {
  const items = rows.map(({ words, open }) => {
    const button = make("button", "row", ...words);
    onClick(button, open);
    return make("li", "", button);
  });
  return make("ol", "rows", ...items);
}

/**
 * Returns a chart whose lines fill its box. Its height takes in zero, which has a line of its own.
 * @param {string} label what it shows, for those who cannot see it
 * @param {{className: string, points: number[][]}[]} lines each from left to right, x from 0
 */
export function chart(label, lines) {
  const all = lines.flatMap(({ points }) => points);
  const heights = new Set(all.map(([, y]) => y));
  const [low, high] = [Math.min(0, ...heights), Math.max(1, ...heights)];
  const width = lines[0].points.at(-1)?.[0] || 1;
  const zero = { className: "zero", points: [0, width].map((x) => [x, 0]) };
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 1000 100");
  drawing.setAttribute("preserveAspectRatio", "none");
  for (const { className, points } of [zero, ...lines]) {
    const line = document.createElementNS(SVG, "polyline");
    const scaled = points.map(([x, y]) => [(1000 * x) / width, (100 * (high - y)) / (high - low)]);
    line.setAttribute("points", scaled.join(" "));
    line.setAttribute("class", className);
    drawing.append(line);
  }
  const element = make("div", "chart", drawing);
  element.role = "img";
  element.ariaLabel = label;
  return { element, high };
}

/**
 * Returns a text in a field, with a button that copies it.
 * @param {string} name
 * @param {string} text
 */
export function copyable(name, text) {
  const field = Object.assign(make("input"), { value: text, readOnly: true, ariaLabel: name });
  const button = make("button", "button small");
  /** @param {"offered" | "copied" | "selected"} state */
  const show = (state) => {
    setText(button, t("copy.button", { state }));
    button.ariaLabel = t("copy.name", { state, name });
  };
  show("offered");
  button.ariaLive = "polite";
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      show("copied");
    } catch {
      // Another site's frame may have no clipboard, but the player can still copy by hand.
      field.focus();
      show("selected");
    }
  });
  return make("div", "copyable", field, button);
}

/**
 * @param {string} kind
 * @param {string} text
 */
export function saveFile(kind, text) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const name = `nertz-${kind}-${local.toISOString().slice(0, 10)}.json`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
