// Puts the page together: starts the engine, and hands each frame to the screens that draw it.

import { embed, reportReady } from "./embed/embed.js";
import { connect, listen } from "./engine/link.js";
import { goOffline } from "./engine/offline.js";
import { say } from "./locales/words.js";
import { drawBox, setUpBox } from "./screens/box/box.js";
import "./screens/help/help.js";
import { setUpHouseRules } from "./screens/house-rules/house-rules.js";
import { withResults } from "./screens/late.js";
import { setUpOptions } from "./screens/options/options.js";
import { drawPause, setUpPause } from "./screens/pause/pause.js";
import { showPhase } from "./screens/phase.js";
import { drawPlay, followView, setUpPlay } from "./screens/play/play.js";
import { setUpPlayers } from "./screens/players/players.js";
import { followReplayLinks } from "./screens/review/links.js";
import { followRoomLink, isInRoom, loseRoom, setUpRooms } from "./screens/room/door.js";
import { arrive, onEngineReady, openVisit } from "./screens/start/begin.js";
import { setUpStart } from "./screens/start/start.js";
import { change, settings } from "./storage/settings.js";
import { closeDialogs, showMessage } from "./ui/dialogs.js";
import { find, setAttribute, setText } from "./ui/dom.js";
import { focus, rescueFocus } from "./ui/focus.js";
import { guard } from "./ui/presses.js";

/** @import { Frame } from "./engine/frame.js" */

/** @type {Frame | null} */
let frame = null;
let hasArrived = false;

/** @param {string} phase */
const setPhase = (phase) => showPhase({ phase });

function load() {
  hasArrived = false;
  setPhase("loading");
  connect({
    onProgress(fraction) {
      /** @type {HTMLProgressElement} */ (find("#progress")).value = fraction;
    },
    async onReady() {
      await onEngineReady();
      hasArrived = true;
      if (!frame) setPhase("menu");
      reportReady();
      goOffline();
    },
    onError(message) {
      hasArrived = false;
      draw(null);
      loseRoom();
      closeDialogs();
      setText(find("#error-message"), message);
      setPhase("error");
      focus(find("#retry"));
    },
  });
  openVisit();
  followRoomLink();
}

/** @param {Frame | null} next */
function draw(next) {
  const before = frame;
  frame = next;
  if (frame || hasArrived) setPhase(frame?.phase ?? "menu");
  if (frame || !isInRoom()) setAttribute(document.body, "data-seat", frame?.own.join(" ") || true);
  if (frame?.match !== before?.match) {
    closeDialogs();
    guard();
    focus(find(frame ? "#play" : isInRoom() ? "#lobby" : "#menu .primary"));
  }
  // A lesson that a reload cuts short is given again.
  const isLearning = frame?.lesson && !frame.box;
  if (!settings.hasPlayed && (frame || before) && !isLearning) change({ hasPlayed: true });
  drawPause(frame);
  drawBox(frame);
  drawPlay(frame, before);
  rescueFocus();
}

load();
find("#retry").addEventListener("click", load);
embed(followView);
setUpPlay();
setUpPause();
setUpBox();
setUpOptions();
setUpPlayers();
setUpHouseRules();
setUpStart();
setUpRooms();
followReplayLinks(arrive);
listen(({ frame, notices = [], hasResults }) => {
  if (frame !== undefined) draw(frame);
  for (const notice of notices) showMessage(say(notice));
  if (hasResults) withResults(({ synchronise }) => synchronise());
});
