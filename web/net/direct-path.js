// A link's path over WebRTC, straight or through TURN. The guest offers one, and offers again
// whenever there is none. Each attempt has a number, and a connection of its own.
import { isPacket } from "./stream.js";
import { backoff, Timer } from "./timer.js";

/**
 * @typedef {object} Handlers
 * @property {(text: string) => void} signal takes a text to the other end's `hear`
 * @property {(packet: import("./stream.js").Packet) => void} onPacket
 * @property {() => void} onChange it has opened, or is lost
 */

export const CONNECT_MS = 12_000;
const BEAT_MS = 1000;
// Longer than a phone's usual stall, but short enough to switch to relays before the game pauses.
const SILENCE_MS = 5000;
const LONGEST_WAIT_MS = 120_000;
const LASTING_MS = 30_000;
const SHORTEST_ATTEMPT_MS = 500;
const PACKET_BYTES = 16_000;

export class DirectPath {
  isOpen = false;
  /** @type {import("./types.js").Connection | undefined} */
  #connection;
  #attempt = 0;
  #begunAt = -Infinity;
  #heardAt = 0;
  #failures = 0;
  #offers = false;

  /**
   * @param {import("./types.js").World} world
   * @param {import("./stream.js").Stream} stream
   * @param {Handlers} handlers
   */
  constructor(world, stream, handlers) {
    this.world = world;
    this.stream = stream;
    this.handlers = handlers;
    this.timer = new Timer(world);
  }

  /** Makes this the guest's end, and tries afresh, as it should on a new network. */
  offer() {
    this.#offers = true;
    this.#failures = 0;
    if (!this.#connection) this.#begin(this.#attempt + 1);
  }

  /** @param {string} text from the other end's `signal` */
  hear(text) {
    const { attempt, signal } = parse(text) ?? {};
    const isTooSoon = this.world.now() - this.#begunAt < SHORTEST_ATTEMPT_MS;
    if (!this.#offers && attempt > this.#attempt && !isTooSoon) {
      this.#lose();
      this.#begin(attempt);
    }
    if (attempt === this.#attempt) this.#connection?.hear(signal);
  }

  /** Sends all that is unsent, or else just an acknowledgement. */
  flush() {
    do this.#connection?.send(JSON.stringify(this.stream.pack(PACKET_BYTES, this.world.now())));
    while (this.#connection && this.stream.hasUnsent);
  }

  close() {
    this.timer.clear();
    this.#connection?.close();
    this.#connection = undefined;
    this.isOpen = false;
  }

  /** @param {number} attempt */
  #begin(attempt) {
    this.#attempt = attempt;
    this.#begunAt = this.world.now();
    this.#connection = this.world.openConnection(this.#offers, {
      onSignal: (signal) => this.handlers.signal(JSON.stringify({ attempt, signal })),
      onOpen: () => this.#opened(),
      onText: (text) => {
        const packet = parse(text);
        if (!isPacket(packet)) return;
        this.#opened();
        this.#heardAt = this.world.now();
        this.handlers.onPacket(packet);
      },
      onClose: () => this.#lose(),
    });
    if (this.#connection) this.timer.set(CONNECT_MS, () => this.#lose());
  }

  #opened() {
    if (this.isOpen) return;
    this.isOpen = true;
    this.#heardAt = this.world.now();
    this.stream.rewind();
    this.#beat();
    this.handlers.onChange();
  }

  #beat() {
    if (this.world.now() - this.#heardAt >= SILENCE_MS) return this.#lose();
    this.timer.set(BEAT_MS, () => this.#beat());
    this.flush();
  }

  #lose() {
    const { isOpen } = this;
    this.close();
    if (isOpen && this.world.now() - this.#begunAt > LASTING_MS) this.#failures = 0;
    // Each attempt costs the relays a few events, and a failure to open is likely to recur.
    else this.#failures += isOpen ? 1 : 3;
    const wait = backoff(this.#failures, LONGEST_WAIT_MS);
    if (this.#offers) this.timer.set(wait, () => this.#begin(this.#attempt + 1));
    if (!isOpen) return;
    this.stream.rewind();
    this.handlers.onChange();
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return text.length <= 2 * PACKET_BYTES ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
