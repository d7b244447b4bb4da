// The house rules dialog: the start screen's rules, as a form. A field is named for its setting.

import { t } from "../../locales/words.js";
import { change, settings } from "../../storage/settings.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make, setAttribute, setText } from "../../ui/dom.js";
import { rivals } from "../players/rivals.js";

/** @import { Settings } from "../../storage/settings.js" */

/** @type {HTMLDialogElement} */
const dialog = find("#house-rules");
/** @type {HTMLFormElement} */
const form = find("form", dialog);
const SEATS = [...Array(ENGINE.seats).keys()];
const PLAIN = /** @type {(keyof Settings)[]} */ (
  ENGINE.houseRules.filter((name) => form.querySelector(`select[name=${name}]`))
);
/** What the form held when it opened. @type {Record<string, string>} */
let opened = {};

/** @type {(name: string) => HTMLInputElement} */
const field = (name) => find(`[name=${name}]`, form);
/** @type {(name: string) => HTMLElement} */
const rowOf = (name) => /** @type {HTMLElement} */ (field(name).closest(".row"));

/**
 * @param {HTMLInputElement} input
 * @param {number[]} range
 */
const limit = (input, [min, max]) => Object.assign(input, { min, max, required: true });

function addSizeRows() {
  find("#rule-sizes").replaceChildren();
  for (const seat of SEATS) {
    const size = Object.assign(make("input"), { type: "number", name: `size${seat}` });
    const owner = t("rules.size", { name: t("seat.colour", { seat }) });
    find("#rule-sizes").append(make("label", "row", make("span", "", owner), size));
    limit(size, ENGINE.ranges.nertz_cards);
  }
  limit(field("nertz_cards"), ENGINE.ranges.nertz_cards);
}

/** @param {Settings} choices */
function fill(choices) {
  for (const name of PLAIN) field(name).value = `${choices[name]}`;
  const sizes = choices.nertz_cards.split(",");
  field("handicap").checked = sizes.length > 1;
  field("nertz_cards").value = sizes[0];
  for (const seat of SEATS) field(`size${seat}`).value = sizes[seat] ?? sizes[sizes.length - 1];
  field("unit").value = choices.game.includes("hand") ? "hands" : "points";
  field("length").value = choices.game.replace(/\D/g, "") || "1";
  reveal();
}

function reveal() {
  const handicap = field("handicap").checked;
  field("nertz_cards").disabled = handicap;
  for (const seat of SEATS) {
    const size = field(`size${seat}`);
    size.disabled = !handicap || seat > rivals().length;
    if (!handicap) size.value = field("nertz_cards").value;
    setAttribute(rowOf(size.name), "hidden", size.disabled);
  }
  limit(field("length"), ENGINE.ranges[field("unit").value === "hands" ? "hands" : "points"]);
  setText(find(".problem", form), "");
}

/** @returns {Record<string, string>} */
function gather() {
  const sizes = ["nertz_cards", ...SEATS.map((seat) => `size${seat}`)].map(field);
  const length = field("length").valueAsNumber + (field("unit").value === "hands" ? "hands" : "");
  return {
    ...Object.fromEntries(PLAIN.map((name) => [name, field(name).value])),
    nertz_cards: `${sizes.filter((size) => !size.disabled).map((size) => size.valueAsNumber)}`,
    game: length === "1hands" ? "hand" : length,
  };
}

function finish() {
  /** @type {HTMLInputElement | null} */
  const bad = form.querySelector("input:invalid");
  if (bad) {
    const parts = [...find("span", rowOf(bad.name)).childNodes];
    const label = parts.find((part) => part instanceof Text)?.data;
    setText(find(".problem", form), t("rules.range", { label, low: bad.min, high: bad.max }));
    bad.focus();
    return;
  }
  change(Object.fromEntries(Object.entries(gather()).filter(([k, now]) => now !== opened[k])));
  showDialog(dialog, false);
}

export function setUpHouseRules() {
  find("[data-opens=house-rules]").addEventListener("click", () => {
    addSizeRows();
    fill(settings);
    opened = gather();
  });
  find("#standard").addEventListener("click", () => fill(ENGINE.standard));
  form.addEventListener("input", reveal);
  field("unit").addEventListener("change", () => {
    field("length").value = field("unit").value === "hands" ? "5" : ENGINE.standard.game;
  });
  // A sandboxed frame never submits a form, but Enter in a field still clicks this button.
  find("[type=submit]", form).addEventListener("click", (event) => {
    event.preventDefault();
    finish();
  });
}
