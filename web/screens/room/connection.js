// This tab in a room: it joins the network to the engine, and has what they report drawn.

import { send } from "../../engine/commands.js";
import { t } from "../../locales/words.js";
import { callRoom } from "../../net/greeting.js";
import { keyOf } from "../../net/ticket.js";
import { closeDialogs, hideMessage, showMessage } from "../../ui/dialogs.js";
import { setAttribute } from "../../ui/dom.js";
import { drawLobby, guardLobby } from "./lobby.js";
import { drawStatus } from "./status.js";
import { storedTicket, tabsKey } from "./tickets.js";

/** @import { Frame, Reply, RoomScreen, Ticket } from "../../engine/frame.js" */
/** @import { Call, Engine } from "../../net/greeting.js" */
/** @import { Shown } from "./parts.js" */

/** A guest that floods the host must not make everyone else queue behind it for the engine. */
const MOST_WAITING = 120;
/** A new link is slow for a moment, until it finds a direct path. */
const SLOWED_FOR_MS = 5000;
/** How many of each link's texts the engine has yet to read. @type {Map<string, number>} */
const backlog = new Map();
/** The calls that are still saying goodbye, by their tickets' keys. @type {Map<string, Call>} */
const leaving = new Map();
const otherTabs = new BroadcastChannel("nertz-room");
/** @type {Shown | undefined} */
export let shown;
/** @type {Frame | null} */
let table = null;
/** @type {Call | undefined} */
let call;
/** Whether the engine has answered `room.enter`. */
let hasEngine = false;

/** @type {Engine} */
const engine = {
  path: (link, isCarried) => send("room.path", { link, is_carried: isCarried }),
  connected: (link) => send("room.connected", { link }),
  lost: (link) => send("room.lost", { link }),
  rival: (rank) => send("room.rival", { rank }),
  heard(link, text) {
    const waiting = backlog.get(link) ?? 0;
    if (call?.hosts && waiting >= MOST_WAITING) return;
    backlog.set(link, waiting + 1);
    send("room.heard", { link, text }, () => {
      const left = (backlog.get(link) ?? 1) - 1;
      if (left) backlog.set(link, left);
      else backlog.delete(link);
    });
  },
};

function draw() {
  drawLobby(shown, table);
  drawStatus(shown, table);
}

/** @param {Partial<Shown>} progress */
function show(progress) {
  if (!shown) return;
  shown = { ...shown, ...progress };
  if (progress.step && hasEngine) send("room.step", { step: progress.step.id });
  if (progress.step?.isSlowed) setTimeout(sayIfStillSlowed, SLOWED_FOR_MS);
  if (progress.refusal) {
    hangUp();
    hideMessage();
    send("room.leave", { for_good: progress.refusal === "removed" });
  }
  draw();
}

function sayIfStillSlowed() {
  if (shown?.step?.isSlowed && table) showMessage(t("room.slowed"));
}

function hangUp() {
  call?.close();
  [call, hasEngine] = [undefined, false];
}

/** @param {boolean} hosts */
function dial(hosts) {
  if (!shown) return;
  call?.close();
  call = callRoom(shown.ticket, hosts, show);
  if (hasEngine) call.handOver(engine);
  call.announce(shown.screen?.rank ?? "");
}

/** @param {string} code */
export function setAddress(code) {
  const hash = code && `#room=${code}`;
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

/** @param {Ticket} ticket */
export function enter(ticket) {
  const key = keyOf(ticket);
  hangUp();
  leaving.get(key)?.close();
  shown = { ticket };
  setAttribute(document.body, "data-room", ticket.code);
  closeDialogs();
  hideMessage();
  guardLobby();
  setAddress(ticket.code);
  tabsKey(key);
  otherTabs.postMessage(key);
  dial(ticket.hosts);
  draw();
  send("room.enter", { key, ticket }, () => {
    if (shown?.ticket !== ticket || shown.refusal) return;
    hasEngine = true;
    send("room.step", { step: shown.step?.id ?? "" });
    call?.handOver(engine);
  });
}

export function retry() {
  if (shown?.refusal) enter(storedTicket(keyOf(shown.ticket)) ?? shown.ticket);
  else dial(Boolean(call?.hosts));
}

/** Drops the room on this side of the engine, and tells nobody. */
export function forget() {
  if (!shown) return;
  hangUp();
  shown = undefined;
  setAttribute(document.body, "data-room", null);
  draw();
}

export function leave() {
  if (shown && call) {
    call.leave();
    leaving.set(keyOf(shown.ticket), call);
  }
  send("room.leave", { for_good: true });
  call = undefined;
  hideMessage();
  forget();
  setAddress("");
}

/** @param {Reply} reply */
export function hear({ frame, room, mail = [] }) {
  const hasMoved = frame !== undefined && (!frame !== !table || !frame?.box !== !table?.box);
  if (frame !== undefined) table = frame;
  const screen = /** @type {RoomScreen | null | undefined} */ (hasEngine ? room : undefined);
  for (const { link, text } of hasEngine ? mail : []) {
    if (text === null) call?.drop(link);
    else call?.send(link, text);
  }
  if (screen === null) {
    forget();
    setAddress("");
  } else if (screen) {
    show({ screen, refusal: screen.refusal ?? undefined });
    if (call && call.hosts !== Boolean(screen.rank)) dial(!call.hosts);
    call?.announce(screen.rank);
  } else if (hasMoved && shown) draw();
}

addEventListener("worded", () => shown && draw());
otherTabs.onmessage = ({ data }) => {
  leaving.get(data)?.close();
  if (shown && data === keyOf(shown.ticket)) show({ refusal: "elsewhere" });
};
