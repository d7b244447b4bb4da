// The page's wiring: it starts the engine, and hands each part of a reply to whatever shows it.

import { embed, isInView, post, reportReady } from "./embed/embed.js";
import { connect, send } from "./engine/commands.js";
import { goOffline } from "./engine/offline.js";
import { say } from "./locales/words.js";
import { drawBox } from "./screens/box/box.js";
import { drawFields } from "./screens/fields.js";
import "./screens/help/help.js";
import "./screens/house-rules/house-rules.js";
import { withOwnPlayer, withResults, withShare } from "./screens/late.js";
import "./screens/options/options.js";
import { drawPause } from "./screens/pause/pause.js";
import { showPhase } from "./screens/phase.js";
import { drawPlay, isRunning, setUpPlay } from "./screens/play/play.js";
import "./screens/players/players.js";
import { openReplayLink } from "./screens/review/links.js";
import { followRoomLink, isInRoom, rooms } from "./screens/room/door.js";
import { beginWhenFree } from "./screens/start/begin.js";
import { drawOffers } from "./screens/start/offers.js";
import "./screens/start/start.js";
import { handOver, store } from "./storage/local.js";
import { showSettings, watchSettings } from "./storage/settings.js";
import { rememberTab, tab } from "./storage/tab.js";
import { closeDialogs, framed, showMessage } from "./ui/dialogs.js";
import { find, setAttribute, setText, showIf } from "./ui/dom.js";
import { focus, rescueFocus } from "./ui/focus.js";
import { guard } from "./ui/presses.js";

/** @import { Frame, Reply } from "./engine/frame.js" */

/** @type {Frame | null} */
let frame = null;
/** Until the engine has said which match to open with, no table means "loading", not "menu". */
let isLoading = true;

/** @param {Reply} reply */
function onReply(reply) {
  const { settings, offers, fault, challengeReply } = reply;
  store(reply);
  rememberTab(reply);
  if (settings) showSettings(settings.values, settings.locked);
  if (offers) drawOffers(offers);
  if (reply.frame !== undefined) draw(reply.frame);
  rooms?.hear(reply);
  for (const notice of reply.notices ?? []) showMessage(say(notice));
  for (const message of reply.posts ?? []) post(message);
  if (reply.hasResults) withResults(({ synchronise }) => synchronise());
  if (challengeReply) withShare(({ openReply }) => openReply(challengeReply));
  if (fault !== undefined) withOwnPlayer(({ showFault }) => showFault(fault));
}

/** @param {Frame | null} next */
function draw(next) {
  const before = frame;
  frame = next;
  if (frame || !isLoading) showPhase({ phase: frame?.phase ?? "menu" });
  if (frame || !isInRoom()) setAttribute(document.body, "data-seat", frame?.own.join(" ") || true);
  // In a room, someone else can set the hand going while a dialog is open here.
  if (frame?.match !== before?.match || (isRunning(frame) && !isRunning(before))) {
    closeDialogs();
    guard();
    focus(find(frame ? "#play" : isInRoom() ? "#lobby" : "#menu .primary"));
  }
  drawPause(frame);
  drawBox(frame, before);
  if (frame?.mayHideRivals !== before?.mayHideRivals) {
    showIf("#show-rivals, #hide-rivals", frame?.mayHideRivals);
  }
  drawPlay(frame, before);
  rescueFocus();
}

async function onReady() {
  openReplayLink();
  await beginWhenFree();
  isLoading = false;
  if (!frame) showPhase({ phase: "menu" });
  reportReady();
  goOffline();
}

/** @param {string} message */
function onError(message) {
  isLoading = true;
  draw(null);
  rooms?.forget(); // The address keeps the room, for the next engine to find.
  closeDialogs();
  setText(find("#error-message"), message);
  showPhase({ phase: "error" });
  focus(find("#retry"));
}

/** @param {number} value from 0 to 1 */
const onProgress = (value) => Object.assign(find("#progress"), { value });
const reportView = () => send("page.hide", { hidden: document.hidden || !isInView });

/** Commands that are sent before the engine is ready wait for it, in their order. */
function load() {
  showPhase({ phase: "loading" });
  connect({ onProgress, onReady, onReply, onError });
  const secret = `${crypto.getRandomValues(new BigUint64Array(4))}`;
  send("page.load", { query: location.search, stored: handOver(), tab, secret, framed });
  reportView();
  followRoomLink();
}

load();
find("#retry").addEventListener("click", load);
document.addEventListener("visibilitychange", reportView);
embed(reportView);
setUpPlay();
watchSettings(drawFields);
showSettings();
