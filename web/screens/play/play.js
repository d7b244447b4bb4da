// The screen with the table on it.

import { send } from "../../engine/commands.js";
import { say } from "../../locales/words.js";
import { watchSettings } from "../../storage/settings.js";
import { followKeys } from "../../table/keys.js";
import { placeOverlays } from "../../table/overlays.js";
import { followPointers } from "../../table/pointer.js";
import { Table } from "../../table/table.js";
import { find, onClicks } from "../../ui/dom.js";
import { drawCoach, drawLabels, setUpLesson } from "../lesson/lesson.js";
import { isInRoom } from "../room/door.js";
import { announce, readTable } from "./announce.js";
import { keepAwake } from "./awake.js";
import { drawHud } from "./hud.js";
import { sceneOf } from "./scene.js";

/** @import { Frame } from "../../engine/frame.js" */

const table = new Table(find("#table"), { playable: true });
const checkGrips = followPointers(table);
let handIsRunning = false;

/** @param {Frame | null} frame */
export const isRunning = (frame) => frame?.phase === "playing" || frame?.phase === "countdown";
const stayAwake = () => keepAwake(handIsRunning || isInRoom());

/** @param {Frame} frame */
function drawTable(frame) {
  drawCoach(frame);
  table.draw(sceneOf(frame));
  drawLabels(table);
  for (const { seat, text } of frame.tips) table.tell(seat, say(text));
  announce(frame);
}

const readAloud = () => table.scene && readTable(table.scene);

/**
 * @param {Frame | null} frame
 * @param {Frame | null} before
 */
export function drawPlay(frame, before) {
  handIsRunning = isRunning(frame);
  checkGrips(frame);
  if (frame) {
    drawHud(frame, before);
    drawTable(frame);
  } else if (before) table.clear();
  stayAwake();
}

export function setUpPlay() {
  const skip = () => send("table.skip");
  onClicks({ skip, "read-table": readAloud });
  followKeys(table, { KeyT: readAloud, KeyG: skip });
  placeOverlays(table);
  setUpLesson(table);
  document.addEventListener("visibilitychange", stayAwake);
  watchSettings(() => table.redraw());
}
