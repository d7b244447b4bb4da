// The pause, and the ways out of a match.

import { send } from "../../engine/commands.js";
import { say } from "../../locales/words.js";
import { frontDialog, showDialog } from "../../ui/dialogs.js";
import { find, onClicks, setText, showButtons } from "../../ui/dom.js";
import { askFirst } from "../confirm/confirm.js";

/** @import { Frame } from "../../engine/frame.js" */

/** @type {HTMLDialogElement} */
const dialog = find("#paused");
/** @type {Frame | null} */
let shown = null;

/** @param {Frame | null} frame */
export function drawPause(frame) {
  shown = frame;
  if (frame?.phase === "paused") {
    setText(find(".detail", dialog), frame.about.map(say).join(" · "));
    showButtons(dialog, frame.pauseButtons);
  }
  showDialog(dialog, frame?.phase === "paused");
}

/** @type {(id: string, action: () => unknown) => unknown} */
const giveUp = (id, action) =>
  askFirst(shown?.stake && { id, args: { detail: shown.stake } }, action);

onClicks({
  pause: () => send("table.pause"),
  resume: () => send("table.resume"),
  restart: () => giveUp("restart", () => send("match.restart")),
  quit: () => giveUp("quit", () => send("match.give_up")),
  "pause-leave": () => send("match.leave"),
  "pause-back": () => send("match.go_back"),
});
addEventListener("keydown", ({ key, repeat }) => {
  if (key !== "Escape" || repeat || !shown) return;
  send(frontDialog() === dialog ? "table.resume" : "table.pause");
});
