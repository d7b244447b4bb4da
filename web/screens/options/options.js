// The options dialog, and the mute button on the table.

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

/**
 * A match may have a pace of its own, from its link or from when it was saved.
 * @param {Frame | null} [frame]
 */
function showPace(frame) {
  const value = frame?.pace ?? settings.pace;
  if (pace.value !== value) pace.value = value;
  setAttribute(pace, "disabled", frame?.paceIsFixed);
  setAttribute(find("#pace-fixed"), "hidden", !frame?.paceIsFixed);
}

export function setUpOptions() {
  setUpLanguage();
  setAttribute(find("#vibration"), "hidden", !canVibrate);
  for (const input of switches) {
    input.addEventListener("change", () => change({ [input.name]: input.checked }));
  }
  pace.addEventListener("change", () => change({ pace: pace.value }));
  mute.addEventListener("click", () => change({ sound: !settings.sound }));
  watchSettings(() => {
    for (const input of switches) {
      input.checked = Boolean(settings[/** @type {keyof Settings} */ (input.name)]);
    }
    mute.ariaPressed = String(!settings.sound);
    document.body.classList.toggle("four-colours", settings.fourColours);
    inkFaces();
  });
  showPace();
  listen(({ frame }) => frame !== undefined && showPace(frame));
}
