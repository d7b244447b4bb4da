// The link between the host and one guest: one stream of texts, over the best path that works.
//
// It begins carried by the relays. The signals that set up a direct path travel in the same stream.
import { CarriedPath } from "./carried-path.js";
import { CONNECT_MS, DirectPath } from "./direct-path.js";
import { randomId } from "./secret.js";
import { Stream } from "./stream.js";
import { Timer } from "./timer.js";

const TEXT = "t";
const SIGNAL = "s";
/** Asks for nothing but an acknowledgement. */
const PROBE = "?";
const END = ".";

const SILENCE_MS = 20_000;
const CHECK_MS = 8000;
/** Long enough for the last texts to be sent twice. */
export const LINGER_MS = 4500;
const LONGEST_BACKLOG = 5000;

export class Link {
  id = randomId();
  /** Whether it is up, and `onPeer` has been called. */
  isMade = false;
  hasEnded = false;
  /** @type {string[]} Texts that came by relay, though this site does not let them be carried. */
  #held = [];

  /**
   * @param {import("./board.js").Parts} parts
   * @param {object} options
   * @param {string} options.name what both ends call it
   * @param {import("./secret.js").Seal} options.seal
   * @param {number} options.longest the longest text that it takes
   * @param {() => void} options.onChange it was made, has changed path, or has ended
   */
  constructor({ world, board, listener, carry }, { name, seal, longest, onChange }) {
    this.board = board;
    this.listener = listener;
    this.carry = carry;
    this.onChange = onChange;
    this.stream = new Stream(longest);
    this.carried = new CarriedPath(world, this.stream, name, seal);
    this.direct = new DirectPath(world, this.stream, {
      signal: (text) => this.hasEnded || this.#write(SIGNAL, text),
      onPacket: (packet) => this.#read(this.stream.unpack(packet)),
      onChange: () => this.#changedPath(),
    });
    /** Ends the link if the other end stays silent, and at last lets go of its paths. */
    this.timer = new Timer(world);
    this.timer.set(CONNECT_MS, () => this.end());
    board.paths.add(this.carried);
  }

  get isCarried() {
    return this.isMade && !this.direct.isOpen;
  }

  /** @param {string} sealed a packet from the relays */
  hear(sealed) {
    const { latest } = this.carried;
    const messages = this.carried.unpack(sealed);
    if (this.carried.latest > latest && !this.hasEnded) {
      if (this.carry) this.#make();
      if (this.isMade) this.#watch();
    }
    this.#read(messages);
    if (this.direct.isOpen) this.carried.relays = undefined;
    this.board.schedule();
  }

  /** @param {string} text */
  send(text) {
    if (!this.isMade || this.hasEnded) return;
    if (this.stream.backlog > LONGEST_BACKLOG) this.end();
    else this.#write(TEXT, text);
  }

  /** Ends a carried link unless the other end answers soon. A direct path checks itself. */
  check() {
    if (!this.isCarried || this.hasEnded) return;
    this.#write(PROBE, "");
    this.timer.set(CHECK_MS, () => this.end());
  }

  /** Ends the link, once the texts already sent have had time to arrive. */
  end() {
    if (this.hasEnded) return;
    this.#write(END, "");
    this.#stop();
    this.timer.set(LINGER_MS, () => this.#release());
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  #write(kind, text) {
    this.stream.write(kind, text);
    if (this.direct.isOpen) return this.direct.flush();
    if (!this.timer.isSet) this.#watch();
    this.carried.written();
    this.board.schedule();
  }

  /** @param {{kind: string, text: string}[]} messages */
  #read(messages) {
    for (const { kind, text } of messages) {
      if (kind === END) {
        this.#release();
        this.#stop();
      }
      if (this.hasEnded) return;
      if (kind === SIGNAL) this.direct.hear(text);
      if (kind === TEXT && this.isMade) this.listener.onText(this.id, text);
      else if (kind === TEXT) this.#held.push(text);
    }
  }

  #watch() {
    if (this.direct.isOpen || !this.stream.backlog) this.timer.clear();
    else this.timer.set(SILENCE_MS, () => this.end());
  }

  #make() {
    if (this.isMade) return;
    this.isMade = true;
    this.listener.onPath(this.id, this.isCarried);
    this.listener.onPeer(this.id);
    for (const text of this.#held.splice(0)) this.listener.onText(this.id, text);
    this.onChange();
  }

  #changedPath() {
    if (this.hasEnded) return this.direct.close();
    if (!this.direct.isOpen && !this.carry) return this.end();
    if (this.direct.isOpen) this.carried.relays = undefined;
    else this.#write(PROBE, "");
    this.#watch();
    if (!this.isMade) return this.#make();
    this.listener.onPath(this.id, this.isCarried);
    this.onChange();
  }

  #stop() {
    if (this.hasEnded) return;
    this.hasEnded = true;
    if (!this.direct.isOpen) this.direct.close();
    if (this.isMade) this.listener.onGone(this.id);
    this.onChange();
  }

  #release() {
    this.timer.clear();
    this.direct.close();
    this.board.paths.delete(this.carried);
  }
}
