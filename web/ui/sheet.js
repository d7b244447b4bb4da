// A dialog with a title and a Close button, for a screen that loads on first use.

import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../locales/words.js";
import { showDialog } from "./dialogs.js";
import { make } from "./dom.js";
import { drawing, html, render } from "./templates.js";

/**
 * `draw` and `open` pass their arguments to the view.
 * @template {unknown[]} Model
 * @param {string} id
 * @param {import("../locales/words.js").Id} title
 * @param {(...model: Model) => unknown} view
 */
export function makeSheet(id, title, view) {
  const dialog = document.body.appendChild(Object.assign(make("dialog", "sheet"), { id }));
  dialog.setAttribute("aria-labelledby", `${id}-title`);
  /** Each opening gets new elements, so that nothing is left from the one before. */
  let openings = 0;
  /** @param {Model} model */
  function draw(...model) {
    const panel = html`
      <div class="panel">
        <header>
          <h2 id="${id}-title">${t(title)}</h2>
          <button class="round" type="button" aria-label=${t("close")} data-closes>
            ${drawing("close")}
          </button>
        </header>
        ${keyed(openings, view(...model))}
      </div>`;
    render(panel, dialog);
  }
  /** @param {Model} model */
  function open(...model) {
    openings++;
    draw(...model);
    showDialog(dialog);
  }
  return { dialog, draw, open };
}
