// The players dialog: the people's names, a partner, and a level for each computer.

import { label, t } from "../../locales/words.js";
import { settings, watchSettings } from "../../storage/settings.js";
import { find, icon, make, setAttribute } from "../../ui/dom.js";
import { limitName } from "../../ui/text-fields.js";

const levelOptions = () =>
  ENGINE.levels.map((level) =>
    Object.assign(make("option", "", label("level", { level })), { value: level }),
  );

/** @param {number} seat */
function levelRow(seat) {
  const name = `level${seat}`;
  const select = Object.assign(make("select", "", ...levelOptions()), { id: name, name });
  const words = new Text();
  const title = make("label", `named seat-${seat}`, icon(`mark-${seat}`), words);
  title.htmlFor = select.id;
  const row = make("div", "row", title, select);
  watchSettings(() => {
    words.data = t("players.level", { name: t("seat.colour", { seat }) });
    setAttribute(row, "hidden", seat > settings.rivals);
  });
  return row;
}

export function setUpPlayers() {
  for (let seat = 1; seat < ENGINE.seats; seat++) find("#rival-levels").append(levelRow(seat));
  find("#partner").append(...levelOptions());
  for (const name of ["name", "secondName"]) limitName(find(`#players [name=${name}]`));
  watchSettings(() => {
    for (const note of ["#part-row", "#in-pairs"]) {
      setAttribute(find(note), "hidden", settings.partner === ENGINE.standard.partner);
    }
  });
}
