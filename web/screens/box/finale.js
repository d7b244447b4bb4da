// After a match: the podium, and each seat's award.

import { say } from "../../locales/words.js";
import { signed } from "../../ui/dom.js";
import { html, icon, paragraph, style } from "../../ui/templates.js";
import { ranked } from "./scores.js";

/** @import { Finale, Scored } from "../../engine/frame.js" */

/** From left to right. */
const STEPS = [2, 1, 3];
const NAMES_ON_A_STEP = 2;
/** The drawing on each award's rosette: a line in a square of 24. @type {Record<string, string>} */
const EMBLEMS = {
  "award.aces": "M6 19L12 4l6 15M8.5 14h7",
  "award.calls": "M3 10v4h3l10 5V5L6 10zm17 0v4",
  "award.climb": "M4 19h5v-5h5V9h5V4",
  "award.comeback": "M4 19c9 0 13-4 14-13m-5 3l5-4 3 6",
  "award.hand": "M11 4h9v13h-9zM7 7L3.5 8 7 21l7-1",
  "award.hearts": "M12 20C2 13 3 6 8 6q3 0 4 3 1-3 4-3c5 0 6 7-4 14z",
  "award.kings": "M4 8l4 4 4-7 4 7 4-4-2 10H6z",
  "award.middle": "M12 4l9 5-9 5-9-5zM3 15l9 5 9-5",
  "award.neighbour": "M8.5 7a5 5 0 1 0 .01 0zm7 0a5 5 0 1 0 .01 0z",
  "award.nertz": "M12 3v10M9 3h6M7 13h10q0 6-5 8-5-2-5-8z",
  "award.races-lost": "M12 4a8 8 0 1 0 .01 0zm0 5a3 3 0 1 0 .01 0z",
  "award.races-won": "M7 21V4h13l-3 4.5 3 4.5H7",
  "award.start": "M12 7a7 7 0 1 0 .01 0zm0 7l3-3M9.5 3h5",
  "award.steal": "M14 3L6 13h5l-1 8 8-11h-5z",
  "award.streak": "M5 6l6 6-6 6m8-12l6 6-6 6",
  "award.turns": "M10 4a6 6 0 1 0 .01 0zm5 11l5 5",
};

/**
 * Seats with equal totals share a step.
 * @param {Scored} frame
 */
export function podium(frame) {
  const steps = STEPS.map((place) => {
    const rows = ranked(frame).filter((row) => row.place === place);
    const laurel = place === 1 ? icon("laurel") : "";
    const marks = rows.map(
      ({ seat, mark }) => html`<span class="podium-mark seat-${seat}">${laurel}${mark}</span>`,
    );
    const names = rows.length > NAMES_ON_A_STEP ? "" : rows.map(({ name }) => name);
    const step = html`
      <div class="step place-${place}">
        <div class="standing"><div class="podium-marks">${marks}</div>${names}</div>
        <div class="block"><b>${place}</b></div>
      </div>`;
    return rows[0] && step;
  });
  return html`<div class="podium" aria-hidden="true">${steps}</div>`;
}

/**
 * @param {Scored} frame
 * @param {Finale} finale
 */
export function awardList(frame, { awards, note }) {
  const items = ranked(frame).map(({ seat, place, total, mark, name, look }, turn) => {
    const { title, fact } = awards[seat];
    return html`
      <li class=${look} ${style({ turn })}>
        <span class="rosette">
          <svg aria-hidden="true" viewBox="-4 -4 32 32"><path d=${EMBLEMS[title.id]}></path></svg>
        </span>
        <p class="award-seat"><i>${place}</i> ${mark}${name} <b>${signed(total)}</b></p>
        <p class="award-words"><strong>${say(title)}</strong> <span>${say(fact)}</span></p>
      </li>`;
  });
  const columns = Math.ceil(items.length / (items.length > 3 ? 2 : 1));
  return html`
    <div class="awards">
      <ul ${style({ columns })}>${items}</ul>
      ${paragraph(note, "detail")}
    </div>`;
}
