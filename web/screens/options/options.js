// The options dialog, and the buttons on the table that change an option.

import { change, locked, settings, watchSettings } from "../../storage/settings.js";
import { inkFaces } from "../../table/faces.js";
import { find, setAttribute } from "../../ui/dom.js";
import { canVibrate } from "../play/vibration.js";
import { setUpLanguage } from "./language.js";

/** @import { Frame } from "../../engine/frame.js" */

const mute = find("#mute");
const hideRivals = find("#hide-rivals");
const showRivals = find("#show-rivals");

/** @param {Frame | null} frame */
export function drawOptions(frame) {
  setAttribute(showRivals, "hidden", !frame?.mayHideRivals);
  setAttribute(hideRivals, "hidden", !frame?.mayHideRivals);
}

export function setUpOptions() {
  setUpLanguage();
  setAttribute(find("#vibration"), "hidden", !canVibrate);
  mute.addEventListener("click", () => change({ sound: !settings.sound }));
  hideRivals.addEventListener("click", () => change({ showRivals: !settings.showRivals }));
  watchSettings(() => {
    setAttribute(find("#pace-fixed"), "hidden", !locked.includes("pace"));
    mute.ariaPressed = String(!settings.sound);
    hideRivals.ariaPressed = String(!settings.showRivals);
    document.body.classList.toggle("four-colours", settings.fourColours);
    inkFaces();
  });
  drawOptions(null);
}
