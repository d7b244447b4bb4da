// Messages in order, each exactly once, over paths that may drop, repeat and reorder packets.
//
// A message is cut into numbered pieces, which are kept until the other end acknowledges them.

/**
 * @typedef {object} Packet
 * @property {number} ack how many pieces its sender has had, with none missing
 * @property {number} first the number of its first piece
 * @property {string[]} pieces
 */

const PIECE = 2000;
/** A piece begins with this if its message goes on, and otherwise with the message's kind. */
const MORE = "+";
const MOST_EARLY = 1000;
const utf8 = new TextEncoder();

export class Stream {
  /** @type {{piece: string, sentAt: number}[]} */
  #unacknowledged = [];
  #acknowledged = 0;
  /** How many of the unacknowledged pieces are on their way. */
  #sent = 0;
  #received = 0;
  /** @type {Map<number, string>} Pieces that have overtaken an earlier one. */
  #early = new Map();
  /** @type {string | undefined} The message so far, unless it has grown too long. */
  #partial = "";

  /** @param {number} longest a longer message that comes in is dropped */
  constructor(longest) {
    this.longest = longest;
  }

  /** How many pieces the other end has yet to acknowledge. */
  get backlog() {
    return this.#unacknowledged.length;
  }

  get hasUnsent() {
    return this.#sent < this.backlog;
  }

  get hasGap() {
    return this.#early.size > 0;
  }

  /** When the oldest piece that is on its way was sent. */
  get oldestSentAt() {
    return this.#sent ? this.#unacknowledged[0].sentAt : Infinity;
  }

  /**
   * @param {string} kind one character
   * @param {string} text
   */
  write(kind, text) {
    for (let at = 0; at === 0 || at < text.length; at += PIECE) {
      const mark = at + PIECE < text.length ? MORE : kind;
      this.#unacknowledged.push({ piece: mark + text.slice(at, at + PIECE), sentAt: 0 });
    }
  }

  /** Counts all that is on its way as lost, so that it is sent again. */
  rewind() {
    this.#sent = 0;
  }

  /**
   * The next packet, with as many unsent pieces as fit.
   * @param {number} bytes
   * @param {number} now
   * @returns {Packet}
   */
  pack(bytes, now) {
    const first = this.#acknowledged + this.#sent;
    const pieces = [];
    for (let left = bytes; this.hasUnsent; this.#sent++) {
      const next = this.#unacknowledged[this.#sent];
      left -= utf8.encode(JSON.stringify(next.piece)).length + 1;
      if (left < 0) break;
      next.sentAt = now;
      pieces.push(next.piece);
    }
    return { ack: this.#received, first, pieces };
  }

  /**
   * Takes a packet, and returns the messages that it completes.
   * @param {Packet} packet
   */
  unpack({ ack, first, pieces }) {
    const done = this.#unacknowledged.splice(0, ack - this.#acknowledged).length;
    this.#acknowledged += done;
    this.#sent = Math.max(0, this.#sent - done);
    pieces.forEach((piece, index) => {
      const ahead = first + index - this.#received;
      if (ahead >= 0 && ahead < MOST_EARLY) this.#early.set(first + index, piece);
    });
    const messages = [];
    while (this.#early.has(this.#received)) {
      const piece = String(this.#early.get(this.#received));
      this.#early.delete(this.#received++);
      const text = this.#partial?.concat(piece.slice(1));
      this.#partial = text !== undefined && text.length <= this.longest ? text : undefined;
      if (piece[0] === MORE) continue;
      if (this.#partial !== undefined) messages.push({ kind: piece[0], text: this.#partial });
      this.#partial = "";
    }
    return messages;
  }
}

/**
 * @param {any} value from the other device
 * @returns {value is Packet}
 */
export const isPacket = (value) =>
  Number.isSafeInteger(value?.ack) &&
  Number.isSafeInteger(value.first) &&
  Array.isArray(value.pieces) &&
  value.pieces.every(
    (/** @type {unknown} */ piece) =>
      typeof piece === "string" && piece.length > 0 && piece.length <= PIECE + 1,
  );
