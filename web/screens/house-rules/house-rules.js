// The house rules dialog, for the start screen and a room's lobby. A change applies at once.

import { t } from "../../locales/words.js";
import { change, locked, settings, showSettings, watchSettings } from "../../storage/settings.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, setText, showIf } from "../../ui/dom.js";
import { html, render } from "../../ui/templates.js";
import { areSet, SEATS } from "../fields.js";

/** @type {HTMLDialogElement} */
const dialog = find("#house-rules");
const problem = find(".problem", dialog);
/** It also shows the preset that the form matches, if any. @type {HTMLSelectElement} */
const presets = find("#rule-preset");

/** @param {string} preset */
function fieldsOf(preset) {
  const fields = Object.entries(/** @type {any} */ (ENGINE.rulePresets)[preset]);
  return Object.fromEntries(fields.filter(([name]) => !locked.includes(name)));
}

/** @param {number} seat */
const sizeRow = (seat) => html`
  <label class="row" ?hidden=${!settings.handicap || seat > settings.rivals}>
    <span>${t("rules.size", { name: t("seat.colour", { seat }) })}</span>
    <input type="number" name="size${seat}">
  </label>`;

watchSettings(() => {
  render(SEATS.map(sizeRow), find("#rule-sizes"));
  showIf(".row:has([name=size])", !settings.handicap);
  showIf(".row:has([name=handicap])", !locked.includes("handicap"));
  for (const unit of ["points", "hands"])
    showIf(`.row:has([name=${unit}])`, settings.unit === unit);
  presets.value = Object.keys(ENGINE.rulePresets).find((name) => areSet(fieldsOf(name))) ?? "";
});
presets.addEventListener("change", () => change(fieldsOf(presets.value)));
dialog.addEventListener("input", () => setText(problem, ""));
// A number that was out of range gives way to the last good one.
dialog.addEventListener("close", () => showSettings());
// A sandboxed frame never submits a form, but Enter in a field still clicks this button.
find("[type=submit]", dialog).addEventListener("click", (event) => {
  event.preventDefault();
  /** @type {HTMLInputElement | null} */
  const bad = dialog.querySelector(".row:not([hidden]) input:invalid");
  if (!bad) return showDialog(dialog, false);
  const label = [...(bad.previousElementSibling?.childNodes ?? [])].find((n) => n instanceof Text);
  setText(problem, t("rules.range", { label: label?.data, low: bad.min, high: bad.max }));
  bad.focus();
});
