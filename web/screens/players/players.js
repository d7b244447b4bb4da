// The players dialog: the people's names, a partner, and a level for each computer.

import { t } from "../../locales/words.js";
import { settings, watchSettings } from "../../storage/settings.js";
import { find, showIf } from "../../ui/dom.js";
import { html, icon, render } from "../../ui/templates.js";
import { levelOptions, SEATS } from "../fields.js";

/** @param {number} seat */
const levelRow = (seat) => html`
  <div class="row" ?hidden=${seat > settings.rivals}>
    <label class="named seat-${seat}" for="level${seat}">
      ${icon(`mark-${seat}`)}${t("players.level", { name: t("seat.colour", { seat }) })}
    </label>
    <select id="level${seat}" name="level${seat}">${levelOptions()}</select>
  </div>`;

watchSettings(() => {
  render(SEATS.slice(1).map(levelRow), find("#rival-levels"));
  render(levelOptions(), find("#partner"));
  showIf("#part-row, #in-pairs", settings.partner !== ENGINE.standard.partner);
});
