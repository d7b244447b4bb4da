// A month of daily deals, with their medals.

import { language, t } from "../../locales/words.js";
import { button, html, nothing, style } from "../../ui/templates.js";

/** @type {(date: Date, parts: Intl.DateTimeFormatOptions) => string} */
const spelt = (date, parts) => date.toLocaleDateString(language(), { ...parts, timeZone: "UTC" });

/**
 * @param {string} month as 2026-12
 * @param {import("../../engine/frame.js").Day} day
 * @param {Record<string, string>} medals by date
 * @param {(month: string) => unknown} turnTo
 */
export function calendar(month, { date: today, played }, medals, turnTo) {
  const [year, number] = month.split("-").map(Number);
  const at = (/** @type {number} */ day, later = 0) =>
    new Date(Date.UTC(year, number - 1 + later, day));
  // The week begins on Monday.
  const blanks = (at(1).getUTCDay() + 6) % 7;
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((n) => spelt(at(n - blanks), { weekday: "narrow" }));
  const days = Array.from({ length: at(0, 1).getUTCDate() }, (_, index) => {
    const date = at(index + 1)
      .toISOString()
      .slice(0, 10);
    const medal = medals[date];
    return html`
      <li aria-current=${date === today ? "date" : nothing} data-medal=${medal ?? nothing}>
        ${index + 1}${medal && html`<span class="unseen"> ${t("medal", { medal })}</span>`}
      </li>`;
  });
  const months = [today, ...played].map((date) => date.slice(0, 7)).sort();
  /** @type {(way: "before" | "after", sign: string, by: number, last?: string) => unknown} */
  const turn = (way, sign, by, last) =>
    button("", sign, () => void turnTo(at(1, by).toISOString().slice(0, 7)), {
      name: t(`daily.month-${way}`),
      disabled: month === last,
    });
  const title = spelt(at(1), { month: "long", year: "numeric" });
  return html`
    <div id="calendar">
      <div>
        ${turn("before", "‹", -1, months[0])}
        <h3 id="calendar-month" aria-live="polite">${title}</h3>
        ${turn("after", "›", 1, months.at(-1))}
      </div>
      <ol id="calendar-days" aria-labelledby="calendar-month" ${style({ first: blanks + 1 })}>
        ${weekdays.map((name) => html`<li class="weekday" aria-hidden="true">${name}</li>`)}${days}
      </ol>
    </div>`;
}
