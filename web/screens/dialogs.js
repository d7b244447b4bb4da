// Opening and closing dialogs, and the one strip for messages.

import { find, setText } from "../dom.js";

const strip = find("#message");
const MESSAGE_IN_PLAY_MS = 8000;
/** The open dialogs, the frontmost last. @type {HTMLDialogElement[]} */
let stack = [];
let timer = 0;

/** Everything behind a modal dialog is inert, so the strip goes with the frontmost one. */
function restack() {
  stack = stack.filter((dialog) => dialog.open);
  const holder = stack.at(-1) ?? document.body;
  if (strip.parentElement !== holder) holder.append(strip);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} [open]
 */
export function showDialog(dialog, open = true) {
  if (dialog.open === open) return;
  if (!open) dialog.close();
  // showModal takes the focus, which in a frame may be the host's.
  else if (window.parent !== window && !document.hasFocus()) dialog.open = true;
  else dialog.showModal();
  if (open) stack = [...stack.filter((other) => other !== dialog), dialog];
  restack();
}

export function closeDialogs() {
  for (const dialog of stack) showDialog(dialog, false);
}

/** @param {string} text */
export function showMessage(text) {
  const words = find("p", strip);
  const sentence = /[.!?]$/.test(text) ? text : `${text}.`;
  const earlier = strip.hidden ? "" : (words.textContent ?? "");
  strip.hidden = false;
  if (!earlier.includes(sentence)) setText(words, `${earlier} ${sentence}`.trim());
  clearTimeout(timer);
  const inPlay = () => document.body.dataset.phase === "playing";
  timer = setInterval(() => inPlay() && hideMessage(), MESSAGE_IN_PLAY_MS);
}

export function hideMessage() {
  clearTimeout(timer);
  strip.hidden = true;
}

find("button", strip).addEventListener("click", hideMessage);
addEventListener("close", restack, { capture: true });
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens) showDialog(find(`#${opens}`));
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
});
// The pause and the score box wait for a button: Escape must not dismiss them.
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && stack.at(-1)?.matches("[closedby=none]")) event.preventDefault();
});
