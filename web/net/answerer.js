// The host's end of a room's network: it listens on the relays, and opens a link for each guest who
// calls.
import { Link } from "./link.js";
import { keyPair, randomId } from "./secret.js";
import { Timer } from "./timer.js";

/** @import { Relay } from "./relay.js" */

const LONGEST_TEXT = 64_000;
const MAX_LINKS = 64;
// Rarely, as volunteers run the relays. It is often enough to find a dead socket or a second host.
const ANNOUNCE_MS = 60_000;

export class Answerer {
  /** @type {Map<string, Link | import("./types.js").OlderLink>} By the name of each call. */
  links = new Map();
  #id = randomId();
  #text = "";

  /** @param {import("./board.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
    this.timer = new Timer(parts.world);
    const { board } = parts;
    board.onListening = (relay) => this.#sayHosting([relay]);
    board.onNotice = (notice, relay) => this.#hear(notice, relay);
    board.onPacket = (name, sealed) => {
      const link = this.links.get(name);
      if (link instanceof Link) link.hear(sealed);
    };
    board.open();
    this.#keepAnnouncing();
  }

  get step() {
    return this.parts.board.trouble ?? "open";
  }

  /** @param {string} text */
  announce(text) {
    if (text === this.#text) return;
    this.#text = text;
    this.#keepAnnouncing();
  }

  wake() {
    this.parts.board.open();
  }

  stop() {
    this.timer.clear();
  }

  #keepAnnouncing() {
    this.#sayHosting();
    this.timer.set(ANNOUNCE_MS, () => this.#keepAnnouncing());
  }

  /**
   * @param {(Relay | undefined)[]} [relays]
   * @param {boolean} [isReply]
   */
  #sayHosting(relays, isReply) {
    this.parts.board.post({ kind: "hosting", from: this.#id, text: this.#text, isReply }, relays);
  }

  /**
   * @param {import("./board.js").Notice} notice
   * @param {Relay} relay
   */
  #hear(notice, relay) {
    const { from } = notice;
    const link = this.links.get(from);
    if (notice.kind === "call") {
      if (!link && this.links.size >= MAX_LINKS) return;
      if (notice.key) this.#answer(from, String(notice.key), relay);
      else if (!link) this.#answerOlder(from, relay);
    } else if (notice.kind === "signals") {
      if (notice.to === this.#id && !(link instanceof Link)) link?.hear(notice.signals);
    } else if (notice.kind === "hosting" && from !== this.#id) {
      if (!notice.isReply) this.#sayHosting([relay], true);
      this.parts.listener.onRival(String(notice.text));
    }
  }

  /**
   * @param {string} name
   * @param {string} key the guest's
   * @param {Relay} relay
   */
  #answer(name, key, relay) {
    // The name comes from the key, so nobody can take another's call over.
    if (name !== key.slice(-16)) return;
    const link = this.links.get(name) ?? this.#link(name, key);
    if (!(link instanceof Link) || !link.carried.introduction) return;
    link.carried.relays = [...new Set(link.carried.relays).add(relay.name)];
    link.carried.repeat();
    this.parts.board.schedule();
  }

  /**
   * @param {string} name
   * @param {string} key
   */
  #link(name, key) {
    // New keys for each link, so that replaying a recorded call makes no old packet valid again.
    const own = keyPair();
    const seal = this.parts.secret.link(own, key);
    if (!seal) return undefined;
    const onChange = () => {
      if (link.hasEnded) this.links.delete(name);
      // The direct path may have died because this device changed networks. Sending an event shows
      // whether the relays' sockets died too.
      else if (link.isCarried && !link.carried.relays) this.#sayHosting([this.parts.board.next]);
    };
    const link = new Link(this.parts, { name, seal, longest: LONGEST_TEXT, onChange });
    link.carried.introduction = own.key;
    this.links.set(name, link);
    return link;
  }

  /**
   * @param {string} call
   * @param {Relay} relay
   */
  #answerOlder(call, relay) {
    const { world, board, listener } = this.parts;
    const link = world.openOlderLink(call, {
      listener,
      post: (signals) =>
        board.post({ kind: "signals", from: this.#id, to: call, signals }, [relay]),
      onChange: () => link.hasEnded && this.links.delete(call),
    });
    this.links.set(call, link);
  }
}
