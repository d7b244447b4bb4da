// One topic on one Nostr relay (NIP-01), over a socket that reopens by itself.
import { schnorr } from "@noble/secp256k1";
import { hashWith, toHex } from "@trystero-p2p/core";

// Kinds from 20000 to 29999 are ephemeral: relays pass them on and need not keep them.
const KIND = 25_213;
const REPLY_MS = 8000;
const MAX_FRAME = 65_536;

/**
 * The wait before another try, which doubles from a second up to a minute.
 * @param {number} tries
 */
export const backoff = (tries) => Math.min(1000 * 2 ** tries, 60_000);

/**
 * Gives a function that signs events on a topic, under a key made for the purpose.
 * @param {string} topic
 */
export function signer(topic) {
  const { secretKey, publicKey } = schnorr.keygen();
  const pubkey = toHex(publicKey);
  const tags = [["x", topic]];
  return async (/** @type {string} */ content, /** @type {number} */ now) => {
    const time = Math.floor(now / 1000);
    const id = await hashWith("SHA-256", JSON.stringify([0, pubkey, time, KIND, tags, content]));
    const sig = toHex(await schnorr.signAsync(id, secretKey));
    return { id: toHex(id), pubkey, created_at: time, kind: KIND, tags, content, sig };
  };
}

export class Relay {
  /** Whether it has passed an event on since its socket opened. */
  works = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #listening = false;
  #tries = 0;
  #timer = 0;

  /**
   * @param {string} url
   * @param {string} topic
   * @param {object} handlers
   * @param {() => void} handlers.onListening
   * @param {(content: string) => void} handlers.onContent
   * @param {() => void} handlers.onInvalid it called an event invalid, most likely for its date
   * @param {() => void} handlers.onChange `works` may have changed
   */
  constructor(url, topic, handlers) {
    this.url = url;
    this.topic = topic;
    this.handlers = handlers;
  }

  /** Opens a fresh socket: after a sleep, a dead one can still read as open. */
  open() {
    this.close();
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return; // The browser will never allow it, as with ws: on an https: page.
    }
    // No `since`, which would need the devices' clocks to agree.
    const filter = { kinds: [KIND], "#x": [this.topic], limit: 1 };
    this.#socket.onopen = () => this.#socket?.send(JSON.stringify(["REQ", "room", filter]));
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => this.#retry();
    this.#expectReply();
  }

  close() {
    this.#stopTimer();
    this.works = this.#listening = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  /** @param {object} event */
  publish(event) {
    if (!this.#listening) return;
    this.#socket?.send(JSON.stringify(["EVENT", event]));
    this.#expectReply();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #expectReply() {
    this.#timer ||= setTimeout(() => this.#retry(), REPLY_MS);
  }

  #retry() {
    this.close();
    this.#timer = setTimeout(() => this.open(), backoff(this.#tries++));
    this.handlers.onChange();
  }

  #worked() {
    this.#stopTimer();
    this.#tries = 0;
    this.works = true;
    this.handlers.onChange();
  }

  /** @param {unknown} data */
  #receive(data) {
    const [type, , body, reason] = parseFrame(data);
    if (type === "EOSE" && !this.#listening) {
      // What came before this was stored, and so is stale.
      this.#listening = true;
      this.handlers.onListening();
    } else if (type === "EVENT" && this.#listening && typeof body?.content === "string") {
      this.#worked();
      this.handlers.onContent(body.content);
    } else if (type === "OK" && body === true && this.#listening) {
      this.#worked();
    } else if (type === "OK" || type === "CLOSED") {
      if (String(reason).startsWith("invalid")) this.handlers.onInvalid();
      this.#retry();
    }
  }
}

/**
 * @param {unknown} data
 * @returns {any[]}
 */
function parseFrame(data) {
  try {
    return typeof data === "string" && data.length <= MAX_FRAME ? [...JSON.parse(data)] : [];
  } catch {
    return [];
  }
}
