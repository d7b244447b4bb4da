// The few messages that a page sends in a room without the engine: hello while that loads, and
// goodbye after leaving.
//
// These few messages must match nertz/room/host.py and nertz/room/guest.py.

import { connect } from "./channel.js";

/** @import { Ticket } from "../engine/frame.js" */
/** @import { Step } from "./channel.js" */
/**
 * @typedef {object} Engine
 * @property {(link: string, isCarried: boolean) => void} path
 * @property {(link: string) => void} connected
 * @property {(link: string, text: string) => void} heard
 * @property {(link: string) => void} lost
 * @property {(rank: string) => void} rival
 *
 * @typedef {{step?: Step, arrivals?: string[], refusal?: string}} Progress
 * @typedef {ReturnType<typeof callRoom>} Call
 */

const ROLL_CALL_MS = 3000;
/** How many of a guest's texts a loading host keeps: enough for both of the guest's hellos. */
const TEXTS_KEPT = 6;
const LONGEST_NAME = 200;
const GOODBYE_FOR_MS = 5 * 60_000;

/**
 * Opens or joins a room, and holds its links until `handOver` gives them to the engine.
 * @param {Ticket} ticket
 * @param {boolean} hosts
 * @param {(progress: Progress) => void} report
 */
export function callRoom({ code, token, name, screen }, hosts, report) {
  /** @type {Map<string, {name?: string, texts: string[]}>} */
  const links = new Map();
  /** @type {Map<string, boolean>} */
  const isCarried = new Map();
  /** @type {Engine | undefined} */
  let engine;
  let isLeaving = false;

  // A page that is closing has no time to ask its engine. This must run before the channel ends.
  const sayHidden = () => sayToAll({ type: "hide", hidden: true });
  addEventListener("pagehide", sayHidden);
  const channel = connect({
    code,
    role: hosts ? "host" : "guest",
    onPath(link, carried) {
      isCarried.set(link, carried);
      engine?.path(link, carried);
    },
    onPeer(link) {
      links.set(link, { texts: [] });
      const { version } = ENGINE.room;
      if (isLeaving) sayToAll({ type: "goodbye", token });
      else if (engine) engine.connected(link);
      else if (!hosts) sayToAll({ type: "hello", version, token, name, screen, ready: false });
    },
    onText: (link, text) => (engine ? engine.heard(link, text) : hear(link, text)),
    onGone(link) {
      links.delete(link);
      isCarried.delete(link);
      engine?.lost(link);
    },
    onRival: (rank) => engine?.rival(rank),
    onStep: (step) => isLeaving || report({ step }),
  });

  /** @param {object} message */
  function sayToAll(message) {
    for (const link of links.keys()) channel.send(link, JSON.stringify(message));
  }

  function callRoll() {
    if (!hosts || engine) return;
    const names = [name, ...[...links.values()].flatMap((link) => link.name ?? [])];
    sayToAll({ type: "waiting", names });
    report({ arrivals: names });
  }

  /** @type {(link: string, text: string) => void} */
  function hear(link, text) {
    const [held, message] = [links.get(link), readMessage(text)];
    if (hosts) {
      if (!held || held.texts.length >= TEXTS_KEPT) return;
      held.texts.push(text);
      if (typeof message.name === "string") held.name = message.name.slice(0, LONGEST_NAME);
      callRoll();
    } else if (message.type === "refused") {
      close();
      if (!isLeaving) report({ refusal: String(message.why) });
    } else if (message.type === "ping") {
      sayToAll({ type: "pong", word: message.word });
    } else if (message.type === "waiting" && Array.isArray(message.names) && !isLeaving) {
      report({ arrivals: message.names.map(String) });
    }
  }

  const timer = setInterval(callRoll, ROLL_CALL_MS);
  queueMicrotask(callRoll);

  function close() {
    removeEventListener("pagehide", sayHidden);
    clearInterval(timer);
    channel.close();
  }

  return {
    ...channel,
    hosts,
    close,
    /** @param {Engine} to */
    handOver(to) {
      engine = to;
      for (const [link, { texts }] of links) {
        to.path(link, Boolean(isCarried.get(link)));
        to.connected(link);
        for (const text of texts) to.heard(link, text);
      }
    },
    /** A guest keeps calling until a host has heard its goodbye, or its seat would stay taken. */
    leave() {
      [engine, isLeaving] = [undefined, true];
      sayToAll(hosts ? { type: "goodbye" } : { type: "goodbye", token });
      if (hosts) close();
      else setTimeout(close, GOODBYE_FOR_MS);
    },
  };
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function readMessage(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
