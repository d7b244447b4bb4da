// One WebRTC connection between the host and a guest.
//
// Each is a Trystero room of two. So the room as a whole is a star, and a new attempt never waits
// for the library to give up on an old one.
import { createTopicStrategy } from "@trystero-p2p/core";
import { randomId } from "./secret.js";

/**
 * @typedef {object} Listener
 * @property {(id: string) => void} onPeer
 * @property {(id: string, text: string) => void} onText
 * @property {(id: string) => void} onGone
 */

const CONNECT_MS = 12_000;
const BATCH_MS = 30;
const PING_MS = 3000;
const LINGER_MS = 2000;

export class Link {
  id = randomId();
  /** Whether it ever connected. */
  isMade = false;
  #peer = "";
  /** @type {RTCPeerConnection | undefined} */
  #connection;
  /** @type {string[]} */
  #batch = [];
  #ending = new AbortController();
  // The library would let a short text overtake a long one.
  #sending = Promise.resolve();
  #timer = setTimeout(() => this.end(), CONNECT_MS);
  #inbox;
  #room;
  #texts;

  /**
   * @param {string} call the name that both ends know it by
   * @param {object} options
   * @param {RTCConfiguration} options.rtc
   * @param {number} options.maxBytes the largest text that it takes
   * @param {Listener} options.listener
   * @param {(signals: string[]) => void} options.post carries signals to the other end
   * @param {() => void} options.onChange it was made, or has ended
   */
  constructor(call, options) {
    this.call = call;
    this.options = options;
    /** @type {(deliver: (signal: string) => void) => void} */
    let listen;
    /** @type {Promise<(signal: string) => void>} */
    this.#inbox = new Promise((resolve) => {
      listen = resolve;
    });
    const join = createTopicStrategy({
      init: () => ({}),
      subscribeTopic(_, topic, onMessage, { kind }) {
        if (kind === "self") listen((signal) => onMessage(topic, signal));
        return () => {};
      },
      publishTopic: (_, _topic, signal) => {
        this.#signal(String(signal));
        return { stopAnnouncing: true };
      },
    });
    const config = {
      appId: "nertz",
      rtcConfig: options.rtc,
      maxReceiveBytes: options.maxBytes,
      relayConfig: { manualReconnection: true },
    };
    this.#room = join(config, call, { onJoinError: () => this.end() });
    this.#room.onPeerJoin = (peer) => this.#made(peer);
    this.#room.onPeerLeave = () => this.end();
    this.#texts = this.#room.makeAction("text", {
      onMessage: (text) => {
        if (typeof text === "string" && !this.hasEnded) options.listener.onText(this.id, text);
      },
    });
    // The library leaves here without a word, even if the page then stays, as for a download.
    addEventListener("beforeunload", () => this.end(), { signal: this.#ending.signal });
  }

  get hasEnded() {
    return this.#ending.signal.aborted;
  }

  /** @param {unknown} signals from the other end */
  async hear(signals) {
    const deliver = await this.#inbox;
    for (const signal of [signals].flat()) deliver(String(signal));
  }

  /** @param {string} text */
  send(text) {
    if (!this.isMade || this.hasEnded) return;
    this.#sending = this.#sending
      .then(() => this.#texts.send(text))
      .catch((error) => {
        // A text refused for its size is the sender's fault; any other gap is the wire's.
        if (error.kind !== "rejected") this.end();
      });
  }

  /** Ends the link unless the other end answers soon. */
  check() {
    if (!this.isMade) return;
    const timer = setTimeout(() => this.end(), PING_MS);
    const settled = () => clearTimeout(timer);
    this.#room.ping(this.#peer).then(settled, settled);
  }

  end() {
    if (this.hasEnded) return;
    this.#ending.abort();
    clearTimeout(this.#timer);
    this.#sending.then(() => this.#room.leave());
    // The last texts get time to arrive. The library would keep the connection for minutes.
    setTimeout(() => {
      this.#room.leave();
      this.#connection?.close();
    }, LINGER_MS);
    if (this.isMade) this.options.listener.onGone(this.id);
    this.options.onChange();
  }

  /** @param {string} peer */
  #made(peer) {
    if (this.hasEnded || this.isMade) return;
    clearTimeout(this.#timer);
    this.isMade = true;
    this.#peer = peer;
    this.#connection = this.#room.getPeers()[peer];
    this.options.onChange();
    this.options.listener.onPeer(this.id);
  }

  /**
   * Signals come in bursts, and relays count events.
   * @param {string} signal
   */
  #signal(signal) {
    if (this.#batch.push(signal) > 1) return;
    setTimeout(() => this.hasEnded || this.options.post(this.#batch.splice(0)), BATCH_MS);
  }
}
