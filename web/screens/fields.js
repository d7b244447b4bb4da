// Binds each field that is named for a setting to that setting, on whatever screen it is.

import { t } from "../locales/words.js";
import { lengthFields, typedLike } from "../storage/preview.js";
import { change, locked, settings, watchSettings } from "../storage/settings.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @type {Record<string, string | number | boolean>} */
const values = settings;

/** @param {string} name a field's. "level" stands for "level1" to "level7", and so on. */
const namesOf = (name) =>
  Object.keys(values).filter((key) => [key, key.replace(/\d$/, "")].includes(name));

/** @type {(name: string, value: string | number | boolean) => unknown} */
export const setField = (name, value) =>
  change(Object.fromEntries(namesOf(name).map((each) => [each, value])));

/** @param {Field} field */
function read(field) {
  if (!field.validity.valid) return;
  const isSwitch = field instanceof HTMLInputElement && field.type === "checkbox";
  const like = values[namesOf(field.name)[0]];
  setField(field.name, isSwitch ? field.checked : typedLike(field.value, like));
}

/** @param {Field} field */
function draw(field) {
  const names = namesOf(field.name);
  const value = values[names[0]];
  field.disabled = locked.includes(names[0]);
  if (field instanceof HTMLSelectElement) {
    const text = typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
    field.value = names.every((name) => values[name] === value) ? text : "";
  } else if (field.type === "checkbox") field.checked = Boolean(value);
  // The engine's answer to one keystroke must not undo the next.
  else if (!document.hasFocus() || document.activeElement !== field) field.value = `${value}`;
}

/** @param {{unit?: string, points?: number, hands?: number}} length */
export const lengthName = ({ unit, points, hands }) =>
  unit === "hands" ? t("length.hands", { count: hands }) : t("length.points", { count: points });

/** @param {HTMLSelectElement} select of the usual lengths, to which it adds any other that is set */
function bindLength(select) {
  const usual = [...select.options];
  const isSet = (/** @type {HTMLOptionElement} */ { value }) =>
    Object.entries(lengthFields(value)).every(([name, count]) => values[name] === count);
  select.addEventListener("change", () => change(lengthFields(select.value)));
  watchSettings(() => {
    select.length = usual.length;
    const option = usual.find(isSet) ?? select.appendChild(new Option(lengthName(settings)));
    option.selected = true;
    select.disabled = locked.includes("unit");
  });
}

/** Call it once all the fields are in the page. */
export function bindFields() {
  /** @type {NodeListOf<Field>} */
  const named = document.querySelectorAll("input[name], select[name]");
  const fields = [...named].filter((field) => namesOf(field.name).length);
  for (const field of fields) {
    // A number counts once it is finished, or 600 would be stored as 60 on its way.
    const event = field.type === "text" ? "input" : "change";
    field.addEventListener(event, () => read(field));
  }
  watchSettings(() => fields.forEach(draw));
  for (const select of document.querySelectorAll("select[data-length]")) {
    bindLength(/** @type {HTMLSelectElement} */ (select));
  }
}
