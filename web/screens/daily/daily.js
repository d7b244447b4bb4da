// The daily deal: the streak, the par, the day's result, and the way to play it.

import { send } from "../../engine/commands.js";
import { say, spokenDate, t } from "../../locales/words.js";
import { settings } from "../../storage/settings.js";
import { askStatistics } from "../../storage/statistics.js";
import { signed } from "../../ui/dom.js";
import { figures } from "../../ui/parts.js";
import { guard } from "../../ui/presses.js";
import { makeSheet } from "../../ui/sheet.js";
import { button, html, paragraph } from "../../ui/templates.js";
import { levelOptions } from "../fields.js";
import { HOME, sendable } from "../share/send.js";
import { begin } from "../start/begin.js";
import { calendar } from "./calendar.js";

/** @import { Day } from "../../engine/frame.js" */

const LOOK_AGAIN_MS = 60_000;
const sheet = makeSheet("daily", "purpose.daily", view);
/**
 * With no `date` it is today's deal, whenever that is. `medals` are by date.
 * @type {{date?: string | null, level: string, day?: Day, month: string, medals: {}}}
 */
let shown;

/** @param {Partial<typeof shown>} changes */
function show(changes) {
  Object.assign(shown, changes);
  sheet.draw();
}

function view() {
  const { day, date, level } = shown;
  const result = day?.result && say(day.result);
  const link = `${HOME}?${day?.challenge}`;
  const look = day?.state === "new" || day?.state === "unfinished" ? "button primary" : "button";
  const play = () => begin("statistics.play_daily", { date, level });
  const choose = (/** @type {any} */ { target }) => show({ level: target.value });
  return html`
    <div class="scroll" tabindex="0" role="group" aria-label=${t("daily.today")}>
      ${paragraph(!result && t("daily.detail"), "detail")}
      ${day ? standing(day, day.level ?? level) : paragraph(t("daily.looking"))}
    </div>
    <div id="daily-send">${result && sendable(t("daily.result-name"), result, link, true)}</div>
    <footer>
      <div class="row" id="daily-choice" ?hidden=${!day || day.state === "unfinished"}>
        <label for="daily-level">${t("statistics.level")}</label>
        <select id="daily-level" @change=${choose}>${levelOptions(level)}</select>
      </div>
      ${day && button(look, t("daily.play", { state: day.state }), play, { id: "play-daily" })}
    </footer>`;
}

/**
 * @param {Day} day
 * @param {string} level
 */
function standing(day, level) {
  const leads = Object.entries(day.targets[level]);
  const par = signed(day.targets[level].silver, "+");
  return html`
    <div id="daily-status">
      ${figures([
        [t("daily.date"), spokenDate(day.date)],
        [t("daily.streak"), day.streak],
        [t("daily.longest"), day.longest],
      ])}
      ${paragraph(day.note, "detail")}${paragraph(day.result)}
    </div>
    <div id="daily-targets">
      <p class="detail">${t("daily.par", { level: t("level", { level }), par })}</p>
      ${figures(leads.map(([medal, lead]) => [t("medal", { medal }), signed(lead, "+"), medal]))}
    </div>
    ${calendar(shown.month, day, shown.medals, turnTo)}`;
}

/** @param {string} month */
async function turnTo(month) {
  show({ month });
  for (const date of shown.day?.played.filter((date) => date.startsWith(month)) ?? []) {
    if (shown.month !== month || !sheet.dialog.open) return;
    const { answer } = await send("statistics.medal", { date });
    show({ medals: { ...shown.medals, [date]: answer ?? "none" } });
  }
}

async function look() {
  const day = sheet.dialog.open && (await askStatistics("statistics.day", { date: shown.date }));
  if (!day || JSON.stringify(day) === JSON.stringify(shown.day)) return;
  if (shown.day) guard();
  shown.day = day;
  turnTo(day.date.slice(0, 7));
}

/** @param {string | null} [date] */
export function openDaily(date) {
  shown = { date, level: settings.level1, month: "", medals: {} };
  sheet.open();
  look();
}

setInterval(look, LOOK_AGAIN_MS);
document.addEventListener("visibilitychange", look);
