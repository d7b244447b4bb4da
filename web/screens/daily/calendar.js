// A month of daily deals, with their medals.

import { send } from "../../engine/link.js";
import { language, t } from "../../locales/words.js";
import { find, make, onClicks, setAttribute, setText } from "../../ui/dom.js";

/** @import { Day } from "../../engine/frame.js" */

const days = find("#calendar-days");
/** @type {Pick<Day, "date" | "played">} */
let known = { date: "", played: [] };
/** As 2026-12. */
let month = "";

/**
 * @param {number} months after the one that is shown
 * @param {number} day
 */
const dateAt = (months, day) =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months, day));
/** @type {(date: Date, parts: Intl.DateTimeFormatOptions) => string} */
const spelt = (date, parts) => date.toLocaleDateString(language(), { ...parts, timeZone: "UTC" });

/** @param {Map<string, HTMLElement>} cells by date */
async function addMedals(cells) {
  for (const [date, cell] of cells) {
    if (!known.played.includes(date)) continue;
    if (!cell.isConnected || !days.closest("dialog")?.open) return;
    const { answer } = await send("statistics.medal", { date });
    const medal = answer ?? "none";
    cell.dataset.medal = medal;
    cell.append(make("span", "unseen", ` ${t("medal", { medal })}`));
  }
}

function draw() {
  const first = dateAt(0, 1);
  // The week begins on Monday.
  const blanks = (first.getUTCDay() + 6) % 7;
  const weekdays = Array.from({ length: 7 }, (_, n) => {
    const name = make("li", "weekday", spelt(dateAt(0, 1 - blanks + n), { weekday: "narrow" }));
    name.ariaHidden = "true";
    return name;
  });
  const cells = new Map();
  for (let day = 1; day <= dateAt(1, 0).getUTCDate(); day++) {
    const [date, cell] = [dateAt(0, day).toISOString().slice(0, 10), make("li", "", `${day}`)];
    setAttribute(cell, "aria-current", date === known.date && "date");
    if (day === 1) cell.style.gridColumn = `${blanks + 1}`;
    cells.set(date, cell);
  }
  days.replaceChildren(...weekdays, ...cells.values());
  setText(find("#calendar-month"), spelt(first, { month: "long", year: "numeric" }));
  const months = [known.date, ...known.played].map((date) => date.slice(0, 7));
  setAttribute(find("#month-before"), "disabled", !months.some((each) => each < month));
  setAttribute(find("#month-after"), "disabled", !months.some((each) => each > month));
  addMedals(cells);
}

/** @param {number} months */
function turn(months) {
  month = dateAt(months, 1).toISOString().slice(0, 7);
  draw();
}

/** @param {Day} day */
export function showCalendar(day) {
  [known, month] = [day, day.date.slice(0, 7)];
  draw();
}

onClicks({ "month-before": () => turn(-1), "month-after": () => turn(1) });
