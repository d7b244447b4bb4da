// The players dialog: the people's names, a partner, and a level for each computer.

import { label, t } from "../../locales/words.js";
import { change, settings, watchSettings } from "../../storage/settings.js";
import { find, icon, make, setAttribute } from "../../ui/dom.js";
import { limitName } from "../room/fields.js";
import { rivals, seatRivals } from "./rivals.js";

export const levelOptions = () =>
  ENGINE.levels.map((level) =>
    Object.assign(make("option", "", label("level", { level })), { value: level }),
  );

/** @param {number} rival */
function levelRow(rival) {
  const seat = rival + 1;
  const select = Object.assign(make("select"), { id: `rival-${rival}` });
  select.append(...levelOptions());
  select.addEventListener("change", () => seatRivals(rivals().with(rival, select.value)));
  const words = new Text();
  const name = make("label", `named seat-${seat}`, icon(`mark-${seat}`), words);
  name.htmlFor = select.id;
  const row = make("div", "row", name, select);
  watchSettings(() => {
    words.data = t("players.level", { name: t("seat.colour", { seat }) });
    select.value = rivals()[rival];
    setAttribute(row, "hidden", !select.value);
  });
  return row;
}

export function setUpPlayers() {
  find("#rival-levels").append(...[...Array(ENGINE.seats - 1).keys()].map(levelRow));
  find("#partner").append(...levelOptions());
  for (const name of /** @type {const} */ (["partner", "part"])) {
    /** @type {HTMLSelectElement} */
    const select = find(`#${name}`);
    select.addEventListener("change", () => change({ [name]: select.value }));
    watchSettings(() => {
      select.value = settings[name];
    });
  }
  watchSettings(() => {
    for (const note of ["#part-row", "#in-pairs"]) {
      setAttribute(find(note), "hidden", settings.partner === ENGINE.standard.partner);
    }
  });
  for (const name of /** @type {const} */ (["roomName", "secondName"])) {
    /** @type {HTMLInputElement} */
    const field = find(`#players [name=${name}]`);
    limitName(field);
    for (const type of ["input", "change"]) {
      field.addEventListener(type, () => change({ [name]: field.value }));
    }
    watchSettings(() => {
      // The engine's echo of an earlier letter must not undo the later ones.
      if (!document.hasFocus() || document.activeElement !== field) field.value = settings[name];
    });
  }
}
