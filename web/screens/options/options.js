// The options dialog, and the buttons on the table that change an option.

import { change, locked, settings, watchSettings } from "../../storage/settings.js";
import { inkFaces } from "../../table/faces.js";
import { find, showIf } from "../../ui/dom.js";
import { canVibrate } from "../play/vibration.js";
import "./language.js";

const [mute, hideRivals] = [find("#mute"), find("#hide-rivals")];

showIf("#vibration", canVibrate);
mute.addEventListener("click", () => change({ sound: !settings.sound }));
hideRivals.addEventListener("click", () => change({ showRivals: !settings.showRivals }));
watchSettings(() => {
  showIf("#pace-fixed", locked.includes("pace"));
  mute.ariaPressed = String(!settings.sound);
  hideRivals.ariaPressed = String(!settings.showRivals);
  document.body.classList.toggle("four-colours", settings.fourColours);
  inkFaces();
});
