// The rival of `nertz serve --player`: its button on the start screen, and its faults.

import { t } from "../../locales/words.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make, setText } from "../../ui/dom.js";
import { begin } from "../start/begin.js";

/** @param {string} name */
export function offer(name) {
  const button = make("button", "button primary own-player", t("own.play", { name }));
  button.addEventListener("click", () => begin("match.play_own", { name }));
  find("#saved").after(button);
}

/** @param {string} fault empty if the player gave no answer */
export function showFault(fault) {
  setText(find("#fault pre"), fault || t("own.silent"));
  showDialog(find("#fault"));
}
