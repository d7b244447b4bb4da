// This tab's stay in a room: it joins the channel to the engine, and hands on what is to be drawn.

import { listen, send } from "../../engine/link.js";
import { connect } from "../../net/channel.js";
import { closeDialogs, hideMessage } from "../../ui/dialogs.js";
import { setAttribute } from "../../ui/dom.js";
import { isUnseen } from "../play/play.js";
import { drawRoom } from "./draw.js";
import { holdLinks, readMessage } from "./early.js";
import { keyOf, tabsKey } from "./ticket.js";

/** @import { RoomFrame, RoomNews, Ticket } from "../../engine/frame.js" */
/** @import { Channel, Step } from "../../net/channel.js" */
/**
 * What is known of the room. Until an engine is there, `names` is all that a host can tell.
 * @typedef {Partial<RoomFrame> & {ticket: Ticket, step?: Step, names?: string[]}} Shown
 */

/** A guest that floods the host must not make everyone else queue behind it for the engine. */
const MOST_WAITING = 24;
/** How many of each link's texts the engine has yet to read. @type {Map<string, number>} */
const backlog = new Map();
/** @type {Shown | undefined} */
let shown;
/** @type {Channel | undefined} */
let channel;
/** @type {ReturnType<typeof holdLinks> | undefined} */
let early;
let hosts = false;
/** Whether the engine has been told of this stay, and has answered. */
let isEntered = false;
const otherTabs = new BroadcastChannel("nertz-room");

/** @param {string} code */
export const isStayingIn = (code) => shown?.ticket.code === code && !shown.refusal;

/** @param {string} code */
export function setAddress(code) {
  const hash = code && `#room=${code}`;
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

/** @param {Partial<Shown>} news */
function show(news) {
  if (!shown) return;
  shown = { ...shown, ...news };
  if (news.refusal) {
    // The stay is over, but for its reason on the screen.
    hangUp();
    hideMessage();
    isEntered = false;
    send("room.leave", { for_good: false });
  }
  drawRoom(shown);
}

function hangUp() {
  early?.release();
  channel?.close();
  channel = early = undefined;
}

/** @type {(link: string, text: string) => void} */
function hear(link, text) {
  if (!hosts && text.startsWith('{"type":"waiting"')) {
    const { names } = readMessage(text);
    if (Array.isArray(names)) show({ names: names.map(String) });
  }
  if (early) return early.heard(link, text);
  const waiting = backlog.get(link) ?? 0;
  if (hosts && waiting >= MOST_WAITING) return;
  backlog.set(link, waiting + 1);
  send("room.heard", { link, text }, () => {
    const left = (backlog.get(link) ?? 1) - 1;
    if (left) backlog.set(link, left);
    else backlog.delete(link);
  });
}

/** Connects, or connects afresh. */
export function dial(asHost = hosts) {
  if (!shown) return;
  const isEarly = !isEntered;
  hangUp();
  hosts = asHost;
  channel = connect({
    code: shown.ticket.code,
    role: hosts ? "host" : "guest",
    onPeer: (link) => (early ? early.connected(link) : send("room.connected", { link })),
    onText: hear,
    onGone: (link) => (early ? early.lost(link) : send("room.lost", { link })),
    onRival: (rank) => send("room.rival", { rank }),
    onStep: (step) => show({ step }),
  });
  if (shown.rank) channel.announce(shown.rank);
  if (isEarly) early = holdLinks(channel, shown.ticket, show);
}

/** @param {Ticket} ticket */
export function enter(ticket) {
  const key = keyOf(ticket);
  shown = { ticket };
  isEntered = false;
  setAttribute(document.body, "data-room", ticket.code);
  closeDialogs();
  hideMessage();
  setAddress(ticket.code);
  tabsKey(key);
  otherTabs.postMessage(key);
  dial(ticket.hosts);
  drawRoom(shown);
  send("room.enter", { key, ticket }, () => {
    if (shown?.ticket !== ticket || shown.refusal) return;
    isEntered = true;
    send("room.hide", { hidden: isUnseen() });
    for (const [link, { texts }] of early?.release() ?? []) {
      send("room.connected", { link });
      for (const text of texts) send("room.heard", { link, text });
    }
    early = undefined;
  });
}

/** Ends the stay on this side of the engine. */
export function end(keepsAddress = false) {
  hangUp();
  shown = undefined;
  isEntered = false;
  setAttribute(document.body, "data-room", null);
  if (!keepsAddress) setAddress("");
  drawRoom(undefined);
}

/** @param {boolean} forGood */
export function leave(forGood, keepsAddress = false) {
  send("room.leave", { for_good: forGood });
  hideMessage();
  // Otherwise the channel stays until the engine's goodbye has gone out.
  if (!isEntered || keepsAddress) end(keepsAddress);
}

listen((reply) => {
  if (!isEntered || !shown || !reply.room) return;
  const { mail = [], frame } = /** @type {RoomNews} */ (reply.room);
  for (const { link, text } of mail) {
    if (text === null) channel?.drop(link);
    else channel?.send(link, text);
  }
  if (frame === null) end();
  if (!frame) return;
  if (hosts !== Boolean(frame.rank)) dial(!hosts);
  if (frame.rank && frame.rank !== shown.rank) channel?.announce(frame.rank);
  show({ ...frame, state: frame.state ?? shown.state });
});

otherTabs.onmessage = ({ data }) => {
  if (shown && data === keyOf(shown.ticket)) show({ refusal: "elsewhere" });
};
