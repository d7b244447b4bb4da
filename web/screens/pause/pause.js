// The pause, and the ways out of a match.

import { send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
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

/** @param {"restart" | "quit"} how */
function giveUp(how) {
  const action = () => send(how === "quit" ? "match.give_up" : "match.restart");
  if (!shown?.stake) return action();
  const [title, go] = [t(`${how}.title`), t(`${how}.go`)];
  return askFirst({ title, detail: say(shown.stake), keep: t("confirm.keep"), go }, action);
}

export function setUpPause() {
  onClicks({
    pause: () => send("table.pause"),
    resume: () => send("table.resume"),
    restart: () => giveUp("restart"),
    quit: () => giveUp("quit"),
    "pause-leave": () => send("match.leave"),
    "pause-back": () => send("match.go_back"),
  });
  addEventListener("keydown", ({ key, repeat }) => {
    if (key !== "Escape" || repeat || !shown) return;
    send(frontDialog() === dialog ? "table.resume" : "table.pause");
  });
}
