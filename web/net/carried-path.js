// A link's path through the relays: when it has something to send, and the sealed packets in which
// that travels. The board decides when the budget allows, and which relay has its turn.
import { isPacket } from "./stream.js";

/** How long an acknowledgement waits for a text to travel with. */
const ACK_MS = 1500;
const RESEND_MS = 3500;
/** What was sent this long before a packet arrived should have been acknowledged in it. */
const TRIP_MS = 800;
const MOST_RELAYS = 50;

export class CarriedPath {
  /** @type {string[] | undefined} The relays that the other end hears, if it is there. */
  relays;
  /** The host's public key, which goes with each packet until the guest has answered. */
  introduction = "";
  /** The number of the latest packet from the other end. */
  latest = 0;
  /** Since when the other end has said nothing, though it had reason to. */
  #silentSince = Infinity;
  #unsentSince = Infinity;
  #ackAt = Infinity;
  #count = 0;

  /**
   * @param {import("./timer.js").Clock} clock
   * @param {import("./stream.js").Stream} stream
   * @param {string} name what both ends call the link
   * @param {import("./secret.js").Seal} seal
   */
  constructor(clock, stream, name, seal) {
    this.clock = clock;
    this.stream = stream;
    this.name = name;
    this.seal = seal;
  }

  /** When it next needs an event, which may be in the past. */
  get dueAt() {
    if (!this.relays) return Infinity;
    const resendAt = this.stream.oldestSentAt + RESEND_MS;
    // An end that may have gone gets the resends, and no event for each new text.
    const isSilent = this.clock.now() - this.#silentSince > RESEND_MS && resendAt < Infinity;
    const sendAt = this.stream.hasUnsent && !isSilent ? this.#unsentSince : Infinity;
    return Math.min(resendAt, sendAt, this.#ackAt);
  }

  /** Whether it has anything to add to an event that is being sent anyway. */
  get hasNews() {
    return this.dueAt <= this.clock.now() || (Boolean(this.relays) && this.#ackAt < Infinity);
  }

  /** To be called when the stream has been written to, or rewound. */
  written() {
    this.#unsentSince = Math.min(this.#unsentSince, this.clock.now());
  }

  /** Sends a packet soon, with all that is unacknowledged. */
  repeat() {
    this.stream.rewind();
    this.written();
    this.#ackAt = Math.min(this.#ackAt, this.clock.now());
  }

  /**
   * The link's part of an event: its name, a sealed packet, and perhaps the introduction.
   * @param {number} bytes the room for pieces
   * @param {string[]} relays those that this end hears
   */
  pack(bytes, relays) {
    const now = this.clock.now();
    if (now >= this.stream.oldestSentAt + RESEND_MS) this.stream.rewind();
    const packet = { ...this.stream.pack(bytes, now), count: ++this.#count, relays };
    if (packet.pieces.length) this.#silentSince = Math.min(this.#silentSince, now);
    // A link that sent part of its backlog goes to the back of the queue.
    if (!this.stream.hasUnsent) this.#unsentSince = Infinity;
    else if (packet.pieces.length) this.#unsentSince = now;
    this.#ackAt = Infinity;
    return [this.name, this.seal.close(packet), this.introduction].filter(Boolean).join(":");
  }

  /**
   * Returns the messages that a packet completes. One that is not from the other end has none.
   * @param {string} sealed
   */
  unpack(sealed) {
    const packet = this.seal.open(sealed);
    const { count, relays } = packet ?? {};
    if (!isPacket(packet) || !Array.isArray(relays)) return [];
    const now = this.clock.now();
    const messages = this.stream.unpack(packet);
    // A late or replayed packet is out of date about the other end.
    if (count > this.latest) {
      this.latest = count;
      this.introduction = "";
      this.relays = relays.slice(0, MOST_RELAYS);
      if (now - this.stream.oldestSentAt > TRIP_MS) this.stream.rewind();
      if (this.stream.hasUnsent) this.written();
      this.#silentSince = this.stream.oldestSentAt < Infinity ? now : Infinity;
      if (packet.pieces.length) {
        this.#ackAt = Math.min(this.#ackAt, now + (this.stream.hasGap ? 0 : ACK_MS));
      }
    }
    return messages;
  }
}
