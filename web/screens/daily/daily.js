// The daily deal: the streak, the par, the day's result, and the way to play it.

import { send } from "../../engine/link.js";
import { say, spokenDate, t } from "../../locales/words.js";
import { settings } from "../../storage/settings.js";
import { synchronise } from "../../storage/statistics.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make, setText, signed } from "../../ui/dom.js";
import { figures } from "../../ui/parts.js";
import { guard } from "../../ui/presses.js";
import { sendable } from "../share/send.js";
import { begin } from "../start/begin.js";
import { showCalendar } from "./calendar.js";

/** @import { Day } from "../../engine/frame.js" */

const LOOK_AGAIN_MS = 60_000;

/** @type {HTMLDialogElement} */
const dialog = find("#daily");
const status = find("#daily-status");
const sending = find("#daily-send");
const targets = find("#daily-targets");
const calendar = find("#calendar");
const play = find("#play-daily");
const choice = find("#daily-choice");
/** @type {HTMLSelectElement} */
const level = find("#daily-level");
/** The date that was asked for. None stands for today, whenever that is. */
let asked = /** @type {string | null | undefined} */ (null);
let shown = "";
let timer = 0;

/** @param {Day} day */
function drawTargets(day) {
  const name = day.level ?? level.value;
  const needed = Object.entries(day.targets[name]);
  /** @param {number} lead */
  const withSign = (lead) => (lead > 0 ? `+${lead}` : signed(lead));
  const tiles = figures(needed.map(([medal, lead]) => [t("medal", { medal }), withSign(lead)]));
  for (const [n, [medal]] of needed.entries()) tiles.children[n].setAttribute("data-medal", medal);
  const par = { level: t("level", { level: name }), par: withSign(day.targets[name].silver) };
  targets.replaceChildren(make("p", "detail", t("daily.par", par)), tiles);
}

async function draw() {
  clearTimeout(timer);
  if (!dialog.open) return;
  timer = setTimeout(draw, LOOK_AGAIN_MS);
  await synchronise();
  const { answer: day } = await send("statistics.day", { date: asked });
  if (!day || JSON.stringify(day) === shown) return;
  if (shown) guard();
  shown = JSON.stringify(day);
  const result = day.result && say(day.result);
  const link = `${location.origin}${location.pathname}?${day.challenge}`;
  status.replaceChildren(
    figures([
      [t("daily.date"), spokenDate(day.date)],
      [t("daily.streak"), day.streak],
      [t("daily.longest"), day.longest],
    ]),
    day.note ? make("p", "detail", say(day.note)) : "",
    result ? make("p", "", result) : "",
  );
  level.onchange = () => drawTargets(day);
  drawTargets(day);
  showCalendar(day);
  sending.replaceChildren(
    ...(result ? [sendable(t("daily.result-name"), result, link, `${result} ${link}`)] : []),
  );
  setText(play, t("daily.play", { state: day.state }));
  play.classList.toggle("primary", day.state === "new" || day.state === "unfinished");
  find(".scroll > .detail", dialog).hidden = Boolean(result);
  play.hidden = calendar.hidden = false;
  choice.hidden = day.state === "unfinished";
}

/** @param {string | null} [date] */
export function openDaily(date) {
  [asked, shown] = [date, ""];
  status.replaceChildren(make("p", "", t("daily.looking")));
  sending.replaceChildren();
  targets.replaceChildren();
  play.hidden = choice.hidden = calendar.hidden = true;
  level.value = settings.level1;
  showDialog(dialog);
  draw();
}

play.addEventListener("click", () =>
  begin(() => send("statistics.play_daily", { date: asked, level: level.value })),
);
document.addEventListener("visibilitychange", draw);
