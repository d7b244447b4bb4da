// Holds a room's links while the engine is still on its way, so that the lobby need not wait.

/** @import { Channel } from "../../net/channel.js" */
/** @import { RoomState, Ticket } from "../../engine/frame.js" */

const ROLL_CALL_MS = 1000;
/** Enough for a guest's page and its engine to have said hello. */
const TEXTS_KEPT = 4;

/**
 * @param {Channel} channel
 * @param {Ticket} ticket
 * @param {(news: {state?: RoomState, names?: string[], refusal?: any}) => void} show
 */
export function holdLinks(channel, { token, name, screen, hosts }, show) {
  /** @type {Map<string, {name?: string, texts: string[]}>} */
  const links = new Map();
  /** @type {(link: string, message: object) => void} */
  const say = (link, message) => channel.send(link, JSON.stringify(message));

  function callRoll() {
    const names = [name, ...[...links.values()].flatMap((link) => link.name ?? [])];
    for (const link of links.keys()) say(link, { type: "waiting", names });
    show({ names });
  }
  const timer = hosts ? setInterval(callRoll, ROLL_CALL_MS) : 0;
  if (hosts) queueMicrotask(callRoll);

  return {
    /** @param {string} link */
    connected(link) {
      links.set(link, { texts: [] });
      const { version } = ENGINE.room;
      if (!hosts) say(link, { type: "hello", version, token, name, screen, ready: false });
    },
    /** @type {(link: string, text: string) => void} */
    heard(link, text) {
      const held = links.get(link);
      const message = readMessage(text);
      if (hosts && held && held.texts.length < TEXTS_KEPT) {
        held.texts.push(text);
        if (typeof message.name === "string") held.name = message.name.slice(0, 200);
        callRoll();
      }
      if (hosts) return;
      if (message.type === "ping") say(link, { type: "pong", word: message.word });
      if (message.type === "refused") show({ refusal: message.why });
      if (message.room) show({ state: message.room });
    },
    /** @param {string} link */
    lost: (link) => links.delete(link),
    /** Returns each link, with what a guest has said on it. */
    release() {
      clearInterval(timer);
      return links;
    },
  };
}

/**
 * @param {string} text
 * @returns {Record<string, any>}
 */
export function readMessage(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
