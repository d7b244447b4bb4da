// A guest's end of a channel: it calls until a host answers, and leaves the relays while linked.
import { PATIENCE_MS } from "./board.js";
import { Link } from "./link.js";
import { backoff } from "./relay.js";
import { randomId } from "./secret.js";

const MAX_TEXT_BYTES = 1_000_000;
// A page that is unloading must not call at once, nor one that is dropped every time call for ever.
const REDIAL_MS = 250;
const BRIEF_MS = 1000;
const BRIEF_LINKS_FORGIVEN = 3;

export class Caller {
  /** @type {Map<string, Link>} At most one, under its host's id. */
  links = new Map();
  /** @type {string[]} The calls that may still be answered, latest first. */
  #calls = [];
  /** @type {"nobody" | "no-path" | undefined} */
  #failure;
  #tries = 0;
  #briefLinks = 0;
  #linkedAt = 0;
  #callTimer = 0;
  #lateTimer = 0;
  #isStopped = false;

  /** @param {import("./channel.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
    parts.board.onListening = (relay) => this.#repeatCall(relay);
    parts.board.onNotice = (notice, relay) => this.#hear(notice, relay);
    this.#search();
  }

  get step() {
    if (this.#link?.isMade) return "connected";
    if (this.#link) return this.#failure ?? "found";
    return this.parts.board.trouble ?? this.#failure ?? "searching";
  }

  /** @returns {Link | undefined} */
  get #link() {
    return [...this.links.values()][0];
  }

  wake() {
    if (!this.#link) this.#search();
  }

  stop() {
    this.#isStopped = true;
    this.#stopCalling();
    this.parts.board.close();
  }

  #search() {
    this.#tries = 0;
    this.parts.board.open();
    this.#call();
  }

  #call() {
    this.#calls = [randomId(), ...this.#calls.slice(0, 3)];
    this.parts.board.post({ kind: "call", from: this.#calls[0] });
    this.#later(() => this.#call(), backoff(++this.#tries));
    this.#lateTimer ||= setTimeout(() => {
      this.#failure = "nobody";
      this.parts.report();
    }, PATIENCE_MS);
  }

  /** @param {import("./relay.js").Relay} relay */
  #repeatCall(relay) {
    if (this.#calls.length) this.parts.board.post({ kind: "call", from: this.#calls[0] }, [relay]);
  }

  /**
   * @param {() => void} action
   * @param {number} delay
   */
  #later(action, delay) {
    clearTimeout(this.#callTimer);
    this.#callTimer = setTimeout(action, delay);
  }

  #stopCalling() {
    clearTimeout(this.#callTimer);
    clearTimeout(this.#lateTimer);
    this.#lateTimer = 0;
    this.#calls = [];
  }

  /**
   * @param {import("./board.js").Notice} notice
   * @param {import("./relay.js").Relay} relay
   */
  #hear(notice, relay) {
    const { from } = notice;
    if (notice.kind === "signals") {
      if (this.#calls.includes(notice.to)) this.#answered(notice.to, from);
      if (notice.to === this.#link?.call) this.links.get(from)?.hear(notice.signals);
    } else if (notice.kind === "hosting" && !notice.isReply && !this.links.has(from)) {
      if (this.#calls.length) return this.#repeatCall(relay);
      // The host that answered before has most likely reloaded.
      const stale = this.#link;
      this.links.clear();
      stale?.end();
      this.#call();
      this.parts.report();
    }
  }

  /**
   * @param {string} call
   * @param {string} host
   */
  #answered(call, host) {
    const { board, rtc, listener, report } = this.parts;
    this.#stopCalling();
    if (this.#failure === "nobody") this.#failure = undefined;
    const link = new Link(call, {
      rtc,
      listener,
      maxBytes: MAX_TEXT_BYTES,
      post: (signals) => board.post({ kind: "signals", from: call, to: host, signals }),
      onChange: () => link === this.#link && this.#changed(link),
    });
    this.links.set(host, link);
    report();
  }

  #redial() {
    this.#briefLinks = performance.now() - this.#linkedAt < BRIEF_MS ? this.#briefLinks + 1 : 0;
    const excess = this.#briefLinks - BRIEF_LINKS_FORGIVEN;
    this.#later(() => this.#search(), excess > 0 ? backoff(excess) : REDIAL_MS);
  }

  /** @param {Link} link */
  #changed(link) {
    if (this.#isStopped) return;
    this.#failure = link.isMade ? undefined : "no-path";
    if (!link.hasEnded) {
      this.#linkedAt = performance.now();
      this.parts.board.close();
    } else {
      this.links.clear();
      if (link.isMade) this.#redial();
      else this.#later(() => this.#call(), backoff(this.#tries));
    }
    this.parts.report();
  }
}
