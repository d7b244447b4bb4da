// The house rules dialog, for the start screen and a room's lobby. A change applies at once.

import { t } from "../../locales/words.js";
import { change, locked, settings, showSettings, watchSettings } from "../../storage/settings.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make, setAttribute, setText } from "../../ui/dom.js";

/** @type {HTMLDialogElement} */
const dialog = find("#house-rules");
const problem = find(".problem", dialog);

/** @type {(name: string, isShown: boolean) => void} */
const showRow = (name, isShown) =>
  setAttribute(find(`.row:has([name=${name}])`, dialog), "hidden", !isShown);

/** @param {number} seat */
function sizeRow(seat) {
  const words = make("span");
  const size = Object.assign(make("input"), { type: "number", name: `size${seat}` });
  const row = make("label", "row", words, size);
  watchSettings(() => {
    setText(words, t("rules.size", { name: t("seat.colour", { seat }) }));
    setAttribute(row, "hidden", !settings.handicap || seat > settings.rivals);
  });
  return row;
}

function finish() {
  /** @type {HTMLInputElement | null} */
  const bad = dialog.querySelector(".row:not([hidden]) input:invalid");
  if (!bad) return showDialog(dialog, false);
  const label = [...(bad.previousElementSibling?.childNodes ?? [])].find((n) => n instanceof Text);
  setText(problem, t("rules.range", { label: label?.data, low: bad.min, high: bad.max }));
  bad.focus();
}

/** @param {HTMLSelectElement} select which also shows the preset that the form matches, if any */
function bindPresets(select) {
  /** @type {Record<string, Partial<typeof settings>>} */
  const presets = ENGINE.rulePresets;
  /** @type {Record<string, unknown>} */
  const values = settings;
  const fieldsOf = (/** @type {string} */ preset) =>
    Object.entries(presets[preset]).filter(([name]) => !locked.includes(name));
  const isSet = (/** @type {string} */ preset) =>
    fieldsOf(preset).every(([name, value]) => values[name] === value);
  select.addEventListener("change", () => change(Object.fromEntries(fieldsOf(select.value))));
  watchSettings(() => {
    select.value = Object.keys(presets).find(isSet) ?? "";
  });
}

export function setUpHouseRules() {
  for (let seat = 0; seat < ENGINE.seats; seat++) find("#rule-sizes").append(sizeRow(seat));
  for (const [name, [min, max]] of Object.entries(ENGINE.ranges)) {
    for (const input of dialog.querySelectorAll(`[name^=${name}]`)) {
      Object.assign(input, { min, max, required: true });
    }
  }
  watchSettings(() => {
    showRow("size", !settings.handicap);
    showRow("handicap", !locked.includes("handicap"));
    for (const unit of ["points", "hands"]) showRow(unit, settings.unit === unit);
  });
  bindPresets(find("#rule-preset"));
  dialog.addEventListener("input", () => setText(problem, ""));
  // A number that was out of range gives way to the last good one.
  dialog.addEventListener("close", () => showSettings({}));
  // A sandboxed frame never submits a form, but Enter in a field still clicks this button.
  find("[type=submit]", dialog).addEventListener("click", (event) => {
    event.preventDefault();
    finish();
  });
}
