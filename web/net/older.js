// A link to a page of the release before play over relays, so that it can be told to update.
//
// Such a page speaks only Trystero's protocol, which is loaded when one turns up. Each link is a
// Trystero room of two.
import { randomId } from "./secret.js";

const CONNECT_MS = 12_000;
const BATCH_MS = 30;
const LINGER_MS = 2000;

/**
 * @param {RTCConfiguration} rtcConfig
 * @param {string} call the name that both ends know it by
 * @param {import("./types.js").OlderHandlers} handlers
 * @returns {import("./types.js").OlderLink}
 */
export function openOlderLink(rtcConfig, call, { listener, post, onChange }) {
  const timer = setTimeout(end, CONNECT_MS);
  /** @type {string[]} */
  const batch = [];
  /** @type {(deliver: (signal: string) => void) => void} */
  let listen;
  /** @type {Promise<(signal: string) => void>} */
  const inbox = new Promise((resolve) => {
    listen = resolve;
  });
  let leave = () => {};
  /** @type {(text: string) => Promise<unknown> | undefined} */
  let say = () => undefined;
  /** @type {Promise<unknown>} The library would let a short text overtake a long one. */
  let sending = import("@trystero-p2p/core").then(join).catch(end);

  const link = {
    id: randomId(),
    isMade: false,
    hasEnded: false,
    async hear(/** @type {unknown} */ signals) {
      const deliver = await inbox;
      for (const signal of [signals].flat()) deliver(String(signal));
    },
    send(/** @type {string} */ text) {
      sending = sending.then(() => say(text)).catch(end);
    },
    end,
  };

  /** @param {typeof import("@trystero-p2p/core")} trystero */
  function join({ createTopicStrategy }) {
    const joinRoom = createTopicStrategy({
      init: () => ({}),
      subscribeTopic(_, topic, onMessage, { kind }) {
        if (kind === "self") listen((signal) => onMessage(topic, signal));
        return () => {};
      },
      publishTopic(_, _topic, signal) {
        if (batch.push(String(signal)) === 1) setTimeout(() => post(batch.splice(0)), BATCH_MS);
        return { stopAnnouncing: true };
      },
    });
    const relayConfig = { manualReconnection: true };
    const config = { appId: "nertz", rtcConfig, relayConfig, maxReceiveBytes: 64_000 };
    const room = joinRoom(config, call, { onJoinError: end });
    say = room.makeAction("text", {
      onMessage(text) {
        if (typeof text === "string" && !link.hasEnded) listener.onText(link.id, text);
      },
    }).send;
    leave = room.leave;
    room.onPeerLeave = end;
    room.onPeerJoin = (peer) => {
      if (link.hasEnded || link.isMade) return;
      clearTimeout(timer);
      const connection = room.getPeers()[peer];
      // The library would keep the connection for minutes.
      leave = () => room.leave().then(() => connection.close());
      link.isMade = true;
      listener.onPath(link.id, false);
      listener.onPeer(link.id);
      onChange();
    };
  }

  function end() {
    if (link.hasEnded) return;
    link.hasEnded = true;
    clearTimeout(timer);
    setTimeout(() => leave(), LINGER_MS);
    if (link.isMade) listener.onGone(link.id);
    onChange();
  }

  return link;
}
