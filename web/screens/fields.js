// Binds each field that is named for a setting to that setting, on whatever screen it is.

import { t } from "../locales/words.js";
import { lengthFields, typedLike } from "../storage/preview.js";
import { change, locked, settings } from "../storage/settings.js";
import { html } from "../ui/templates.js";
import "../ui/text-fields.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const FIELDS = "input[name], select[name]";
export const SEATS = [...Array(ENGINE.seats).keys()];
/** @type {Record<string, string | number | boolean>} */
const values = settings;
/** @type {Record<string, number[] | undefined>} */
const ranges = ENGINE.ranges;

/** @param {string} name a field's. "level" stands for "level1" to "level7", and so on. */
const namesOf = (name) =>
  Object.keys(values).filter((key) => [key, key.replace(/\d$/, "")].includes(name));

/** @param {object} fields */
export const areSet = (fields) => Object.entries(fields).every(([name, it]) => values[name] === it);

/** @type {(name: string, value: string | number | boolean) => unknown} */
export const setField = (name, value) =>
  change(Object.fromEntries(namesOf(name).map((each) => [each, value])));

/** @param {{unit?: string, points?: number, hands?: number}} length */
export const lengthName = ({ unit, points, hands }) =>
  unit === "hands" ? t("length.hands", { count: hands }) : t("length.points", { count: points });

/** @param {string} [chosen] */
export const levelOptions = (chosen) =>
  ENGINE.levels.map(
    (level) =>
      html`<option value=${level} .selected=${level === chosen}>${t("level", { level })}</option>`,
  );

/** @param {Event} event */
function read({ type, target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  // A number counts once it is finished, or 600 would be stored as 60 on its way.
  const isFinished = type === (field.type === "text" ? "input" : "change");
  if (!field.matches(FIELDS) || !isFinished || !field.validity.valid) return;
  if (field.name === "length") return change(lengthFields(field.value));
  const like = values[namesOf(field.name)[0]];
  setField(field.name, field.type === "checkbox" ? field.checked : typedLike(field.value, like));
}

/** @param {Field} field */
function draw(field) {
  const names = namesOf(field.name === "length" ? "unit" : field.name);
  const [value, range] = [values[names[0]], ranges[field.name.replace(/\d$/, "")]];
  field.disabled = locked.includes(names[0]);
  if (field instanceof HTMLSelectElement) {
    if (field.name === "length") return drawLength(field);
    const text = typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
    field.value = names.every((name) => values[name] === value) ? text : "";
  } else if (field.type === "checkbox") field.checked = Boolean(value);
  // The engine's answer to one keystroke must not undo the next.
  else if (!document.hasFocus() || document.activeElement !== field) field.value = `${value}`;
  if (range) Object.assign(field, { min: range[0], max: range[1], required: true });
}

/** @param {HTMLSelectElement} select of the usual lengths, and any other that is set */
function drawLength(select) {
  select.querySelector("option:not([value])")?.remove();
  const usual = [...select.options].find(({ value }) => areSet(lengthFields(value)));
  (usual ?? select.appendChild(new Option(lengthName(settings)))).selected = true;
}

/** Call it after a change of the settings, or once there are new fields. */
export function drawFields() {
  for (const field of document.querySelectorAll(FIELDS)) draw(/** @type {Field} */ (field));
}

for (const type of ["input", "change"]) addEventListener(type, read, true);
