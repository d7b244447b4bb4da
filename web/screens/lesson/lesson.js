// The lesson's words above the table, and its labels on the piles.

import { send } from "../../engine/commands.js";
import { say } from "../../locales/words.js";
import { rectOf } from "../../table/geometry.js";
import { find, make, onClicks, setAttribute, setRect, setText } from "../../ui/dom.js";

/** @import { Frame, Label } from "../../engine/frame.js" */
/** @import { Table } from "../../table/table.js" */

const coach = find("#coach");
/** By their piles. One that is no longer wanted stays, faded. @type {Map<string, HTMLElement>} */
const tags = new Map();
/** @type {Label[]} */
let labels = [];

/**
 * Call it before the table is drawn: the words take room from the table.
 * @param {Frame} frame
 */
export function drawCoach({ lesson }) {
  setAttribute(coach, "hidden", !lesson);
  labels = lesson?.labels ?? [];
  if (!lesson) return;
  setText(find("b", coach), say(lesson.aim));
  setText(find("p", coach), say(lesson.text));
  setAttribute(coach, "data-helps", lesson.helps);
}

/** @param {Table} table */
export function drawLabels({ layout, cloth }) {
  for (const [piles, tag] of tags) {
    setAttribute(tag, "data-faded", !labels.some((label) => `${label.piles}` === piles));
  }
  if (!layout) return;
  for (const { piles, text } of labels) {
    const tag = tags.get(`${piles}`) ?? cloth.appendChild(make("div", "pile-label", make("b")));
    tags.set(`${piles}`, tag);
    tag.ariaHidden = "true";
    setAttribute(tag, "data-piles", `${piles}`);
    setText(find("b", tag), say(text));
    const rects = piles.map((pile) => (pile === "F" ? layout.mat : rectOf(layout.places[pile])));
    const x = Math.min(...rects.map((rect) => rect.x));
    const right = Math.max(...rects.map((rect) => rect.x + rect.width));
    setRect(tag, { ...rects[0], x, width: right - x });
  }
}

/** @param {Table} table */
export function setUpLesson(table) {
  onClicks({ "skip-lesson": () => send("match.play", { mode: "computer" }) });
  table.addEventListener("layout", () => drawLabels(table));
}
