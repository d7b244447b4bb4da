// The host's end of a channel: it stays at the board, and gives each call a link.
import { Link } from "./link.js";
import { randomId } from "./secret.js";

const MAX_TEXT_BYTES = 64_000;
const MAX_LINKS = 64;
// Rarely, as relays are run by volunteers. It is enough to find a dead socket or a rival.
const ANNOUNCE_MS = 60_000;

export class Answerer {
  /** @type {Map<string, Link>} */
  links = new Map();
  #id = randomId();
  #text = "";
  #timer = setInterval(() => this.#sayHosting(), ANNOUNCE_MS);

  /** @param {import("./channel.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
    parts.board.onListening = (relay) => this.#sayHosting([relay]);
    parts.board.onNotice = (notice, relay) => this.#hear(notice, relay);
    parts.board.open();
  }

  get step() {
    return this.parts.board.trouble ?? "open";
  }

  /** @param {string} text */
  announce(text) {
    if (text === this.#text) return;
    this.#text = text;
    this.#sayHosting();
  }

  wake() {
    this.parts.board.open();
  }

  stop() {
    clearInterval(this.#timer);
    this.parts.board.close();
  }

  /**
   * @param {import("./relay.js").Relay[]} [relays]
   * @param {boolean} [isReply]
   */
  #sayHosting(relays, isReply) {
    this.parts.board.post({ kind: "hosting", from: this.#id, text: this.#text, isReply }, relays);
  }

  /**
   * @param {import("./board.js").Notice} notice
   * @param {import("./relay.js").Relay} relay
   */
  #hear(notice, relay) {
    const { from } = notice;
    if (notice.kind === "call") {
      if (!this.links.has(from) && this.links.size < MAX_LINKS) this.#answer(from);
    } else if (notice.kind === "signals") {
      if (notice.to === this.#id) this.links.get(from)?.hear(notice.signals);
    } else if (notice.kind === "hosting" && from !== this.#id) {
      if (!notice.isReply) this.#sayHosting([relay], true);
      this.parts.listener.onRival(String(notice.text));
    }
  }

  /** @param {string} call */
  #answer(call) {
    const { board, rtc, listener } = this.parts;
    const link = new Link(call, {
      rtc,
      listener,
      maxBytes: MAX_TEXT_BYTES,
      post: (signals) => board.post({ kind: "signals", from: this.#id, to: call, signals }),
      onChange: () => link.hasEnded && this.links.delete(call),
    });
    this.links.set(call, link);
  }
}
