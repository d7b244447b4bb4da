// The statistics screen, and its files.

import { send } from "../../engine/link.js";
import { decimal, say, spokenDate, t } from "../../locales/words.js";
import { erase, synchronise } from "../../storage/statistics.js";
import { hideMessage, showDialog, showMessage } from "../../ui/dialogs.js";
import { find, make, onClicks, setText, signed } from "../../ui/dom.js";
import { chart, clock, figures, rowList, saveFile } from "../../ui/parts.js";
import { heading, labelCells } from "../../ui/tables.js";
import { askFirst } from "../confirm/confirm.js";
import { setField } from "../fields.js";
import { openReview } from "../review/review.js";
import { ratingAndBests } from "./rating.js";

/** @import { LevelFigures, Overview, Recent } from "../../engine/frame.js" */

/** @type {HTMLDialogElement} */
const dialog = find("#statistics");
const overview = find("#overview");
const news = find("#data-news");
/** @type {HTMLInputElement} */
const picker = find("#file");
/** More than the engine accepts, so that it can refuse a huge file without reading it all. */
const READ_BYTES = 32_000_000;

/** @param {string[]} people */
const whoPlayed = (people) =>
  people.length ? [" ", make("small", "people", t("statistics.people", { people }))] : [];

/** @param {LevelFigures[]} levels */
function levelTable(levels) {
  const titles = [
    t("statistics.level"),
    t("statistics.matches"),
    t("statistics.wins"),
    t("statistics.best"),
    t("statistics.fastest"),
  ];
  const rows = levels.map(
    ({ name, people, matches, wins, best_hand, fastest_nertz_ms: fastest }) => {
      const cells = [
        matches,
        wins ?? "–",
        best_hand === null ? "–" : signed(best_hand),
        fastest === null ? "–" : clock(fastest),
      ];
      const title = heading("row", say(name));
      title.append(...whoPlayed(people));
      return make("tr", "", title, ...cells.map((cell) => make("td", "", `${cell}`)));
    },
  );
  const head = make("tr", "", ...titles.map((title) => heading("col", title)));
  return labelCells(make("table", "", make("thead", "", head), make("tbody", "", ...rows)));
}

/** @param {string} level */
function takeUp(level) {
  setField("level", level);
  showDialog(dialog, false);
}

/** @param {Overview["pace"]} pace */
function paceChart(pace) {
  if (pace.length < 2) return [];
  const ends = [pace[0], pace[pace.length - 1]].map(({ date, cards_a_minute }) =>
    t("statistics.pace-on", { pace: decimal(cards_a_minute), date: spokenDate(date) }),
  );
  const points = pace.map(({ cards_a_minute }, index) => [index, cards_a_minute]);
  const label = t("statistics.pace-chart", { from: ends[0], to: ends[1] });
  const { element, high } = chart(label, [{ className: "seat-0", points }]);
  return [
    make("h3", "", t("statistics.pace")),
    make("p", "detail", t("statistics.pace-scale", { high: decimal(high) })),
    element,
    make("p", "legend", ...ends.map((end) => make("span", "", end))),
  ];
}

/** @param {Recent[]} recent */
function recentHands(recent) {
  const rows = recent.map(({ name, people, date, score, rival_score, replay, setup }) => ({
    words: [
      make("span", "", say(name), ...whoPlayed(people), " ", make("small", "", spokenDate(date))),
      make(
        "b",
        "",
        " ",
        t("statistics.result", { score: signed(score), rival: signed(rival_score) }),
      ),
    ],
    open: () => openReview(replay, true, setup),
  }));
  return rows.length ? [make("h3", "", t("statistics.recent")), rowList(rows)] : [];
}

async function draw() {
  const { answer } = await send("statistics.overview");
  if (!answer) return;
  const { hands, levels, pace, daily, recent } = answer;
  overview.replaceChildren(
    figures([
      [t("statistics.hands"), hands],
      [t("statistics.streak"), daily.streak],
      [t("statistics.longest"), daily.longest],
    ]),
    ...(hands
      ? [
          ...ratingAndBests(answer, takeUp),
          make("h3", "", t("statistics.by-level")),
          levelTable(levels),
        ]
      : [make("p", "", t("statistics.none"))]),
    ...paceChart(pace),
    ...recentHands(recent),
  );
}

export function openStatistics() {
  overview.replaceChildren(make("p", "", t("statistics.counting")));
  setText(news, t("statistics.where"));
  showDialog(dialog);
  synchronise().then(draw);
}

/** @param {(text: string) => unknown} use */
function pickFile(use) {
  picker.value = "";
  picker.onchange = () => {
    // What was said of the last file is not about this one.
    hideMessage();
    setText(news, t("statistics.where"));
    picker.files?.[0]
      ?.slice(0, READ_BYTES)
      .text()
      .then(use, (error) => showMessage(t("statistics.unreadable", { reason: error.message })));
  };
  picker.click();
}

/** @param {string} file */
async function importFile(file) {
  await synchronise();
  const { answer: count, error } = await send("statistics.bring_in", { file });
  if (error) return showMessage(t("statistics.not-imported", { reason: error.message }));
  const isKept = (await synchronise()) || !count;
  await draw();
  setText(news, t(isKept ? "statistics.imported" : "statistics.import-not-kept", { count }));
  news.scrollIntoView({ block: "center" });
}

async function exportFile() {
  await synchronise();
  const { answer } = await send("statistics.export");
  if (answer) saveFile("statistics", answer);
}

async function eraseAll() {
  const isErased = await erase();
  await synchronise();
  await draw();
  setText(news, t(isErased ? "erase.done" : "stored.cannot"));
}

onClicks({
  import: () => pickFile(importFile),
  "open-record": () => pickFile(openReview),
  export: exportFile,
  erase() {
    const [title, detail] = [t("erase.title"), t("erase.detail")];
    askFirst({ title, detail, keep: t("erase.keep"), go: t("erase.go") }, eraseAll);
  },
});
