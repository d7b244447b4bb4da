// Asks before something is thrown away.

import { say } from "../../locales/words.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, setText } from "../../ui/dom.js";
import { lastPressed } from "../../ui/presses.js";

/** @import { Message } from "../../engine/frame.js" */

/** Ways to lay the question out, the plainest first: see dialogs.css. */
const PLACES = ["middle", "raised", "top", "bottom", "buttons-first"];
/** A finger that taps again does not land on the very same spot. */
const CLEARANCE_PX = 12;

/** @type {HTMLDialogElement} */
const dialog = find("#confirm");
const go = find("#confirm-go");

/**
 * Lays the question out, and returns how far its confirming button then is from the asking one.
 * @param {string} place
 */
function layOut(place) {
  dialog.dataset.place = place;
  // With large text the panel may be taller than the screen, and its buttons are to show.
  dialog.scrollTop = place === "buttons-first" ? 0 : dialog.scrollHeight;
  const [a, b] = [go.getBoundingClientRect(), lastPressed];
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/**
 * The confirming button never lies where the asking one did, so no run of taps can press both.
 * @param {Message | null | undefined} question with none, nothing is asked. Its parts are
 *   `ask.ID.PART` in the catalogue, but an argument with a part's name takes that part's place.
 * @param {() => unknown} action
 */
export function askFirst(question, action) {
  if (!question) return action();
  const { id, args } = question;
  for (const part of ["title", "detail", "keep", "go"]) {
    const words = /** @type {Message} */ (args?.[part] ?? { id: `ask.${id}.${part}`, args });
    setText(find(`#confirm-${part}`), say(words));
  }
  go.onclick = action;
  showDialog(dialog);
  const gaps = PLACES.map((place) => Math.min(layOut(place), CLEARANCE_PX));
  layOut(PLACES[gaps.indexOf(Math.max(...gaps))]);
}
