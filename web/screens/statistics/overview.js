// The statistics' figures: the streaks, the rating, each level, the pace and the recent hands.

import { decimal, say, spokenDate, t } from "../../locales/words.js";
import { signed } from "../../ui/dom.js";
import { chart, clock, figures, rowList } from "../../ui/parts.js";
import { html, paragraph, table } from "../../ui/templates.js";
import { openReview } from "../review/review.js";
import { ratingAndBests } from "./rating.js";

/** @import { LevelFigures, Overview, Recent } from "../../engine/frame.js" */

const COLUMNS = /** @type {const} */ (["level", "matches", "wins", "best", "fastest"]);

/** @param {LevelFigures | Recent} row */
const named = ({ name, people }) => [
  say(name),
  people[0] && html` <small class="people">${t("statistics.people", { people })}</small>`,
];

/** @param {LevelFigures[]} levels */
function levelTable(levels) {
  const rows = levels.map((row) => {
    const best = row.best_hand === null ? "–" : signed(row.best_hand);
    const fastest = row.fastest_nertz_ms === null ? "–" : clock(row.fastest_nertz_ms);
    return { cells: [named(row), row.matches, row.wins ?? "–", best, fastest] };
  });
  const titles = COLUMNS.map((column) => t(`statistics.${column}`));
  return html`<h3>${t("statistics.by-level")}</h3>${table(titles, rows)}`;
}

/** @param {Overview["pace"]} pace */
function paceChart(pace) {
  const [from, to] = [pace[0], pace[pace.length - 1]].map(({ date, cards_a_minute }) =>
    t("statistics.pace-on", { pace: decimal(cards_a_minute), date: spokenDate(date) }),
  );
  const points = pace.map(({ cards_a_minute }, index) => [index, cards_a_minute]);
  const high = decimal(Math.max(1, ...points.map(([, height]) => height)));
  return html`
    <h3>${t("statistics.pace")}</h3>
    <p class="detail">${t("statistics.pace-scale", { high })}</p>
    ${chart(t("statistics.pace-chart", { from, to }), [{ look: "seat-0", points }])}
    <p class="legend"><span>${from}</span><span>${to}</span></p>`;
}

/** @param {Recent[]} recent */
const recentHands = (recent) =>
  rowList(
    recent.map((hand) => {
      const [score, rival] = [signed(hand.score), signed(hand.rival_score)];
      const words = html`
        <span>${named(hand)} <small>${spokenDate(hand.date)}</small></span>
        <b>${t("statistics.result", { score, rival })}</b>`;
      return [words, () => openReview({ text: hand.replay, is_mine: true, setup: hand.setup })];
    }),
  );

/**
 * @param {Overview} all
 * @param {() => void} takeUp chooses the suggested level
 */
export const overview = (all, takeUp) => [
  figures([
    [t("statistics.hands"), all.hands],
    [t("statistics.streak"), all.daily.streak],
    [t("statistics.longest"), all.daily.longest],
  ]),
  all.hands
    ? [ratingAndBests(all, takeUp), levelTable(all.levels)]
    : paragraph(t("statistics.none")),
  all.pace[1] && paceChart(all.pace),
  all.recent[0] && html`<h3>${t("statistics.recent")}</h3>${recentHands(all.recent)}`,
];
