// The options dialog, and the buttons on the table that change an option.

import { listen } from "../../engine/link.js";
import { change, settings, watchSettings } from "../../storage/settings.js";
import { inkFaces } from "../../table/faces.js";
import { find, setAttribute } from "../../ui/dom.js";
import { canVibrate } from "../play/vibration.js";
import { setUpLanguage } from "./language.js";

/** @import { Frame } from "../../engine/frame.js" */
/** @import { Settings } from "../../storage/settings.js" */

/** @type {NodeListOf<HTMLInputElement>} */
const switches = document.querySelectorAll("#options input");
/** @type {HTMLSelectElement} */
const pace = find("#pace");
const mute = find("#mute");
const hideRivals = find("#hide-rivals");
const showRivals = find("#show-rivals");
const paceFixed = find("#pace-fixed");

/**
 * A match may have a pace of its own, from its link or from when it was saved, and a room may have
 * a table screen.
 * @param {Frame | null} [frame]
 */
export function drawOptions(frame) {
  const value = frame?.pace ?? settings.pace;
  if (pace.value !== value) pace.value = value;
  setAttribute(pace, "disabled", frame?.paceIsFixed);
  setAttribute(paceFixed, "hidden", !frame?.paceIsFixed);
  setAttribute(showRivals, "hidden", !frame?.mayHideRivals);
  setAttribute(hideRivals, "hidden", !frame?.mayHideRivals);
}

export function setUpOptions() {
  setUpLanguage();
  setAttribute(find("#vibration"), "hidden", !canVibrate);
  for (const input of switches) {
    input.addEventListener("change", () => change({ [input.name]: input.checked }));
  }
  pace.addEventListener("change", () => change({ pace: pace.value }));
  mute.addEventListener("click", () => change({ sound: !settings.sound }));
  hideRivals.addEventListener("click", () => change({ showRivals: !settings.showRivals }));
  watchSettings(() => {
    for (const input of switches) {
      input.checked = Boolean(settings[/** @type {keyof Settings} */ (input.name)]);
    }
    mute.ariaPressed = String(!settings.sound);
    hideRivals.ariaPressed = String(!settings.showRivals);
    document.body.classList.toggle("four-colours", settings.fourColours);
    inkFaces();
  });
  drawOptions();
  listen(({ frame }) => frame !== undefined && drawOptions(frame));
}
