// A guest's end of a room's network: it calls on the relays until a host answers, and disconnects
// from them while it has a direct path.
import { PATIENCE_MS } from "./board.js";
import { Link } from "./link.js";
import { keyPair } from "./secret.js";
import { backoff, Timer } from "./timer.js";

/** @import { Relay } from "./relay.js" */

const LONGEST_TEXT = 1_000_000;
const LONGEST_WAIT_MS = 30_000;
// Wait before calling again, in case the page is unloading, and longer if links keep dropping.
const REDIAL_MS = 250;
const BRIEF_MS = 3000;
const BRIEF_LINKS_FORGIVEN = 3;

export class Caller {
  /** @type {Map<string, Link | import("./types.js").OlderLink>} At most one. */
  links = new Map();
  /** @type {{name: string, own: ReturnType<typeof keyPair>} | undefined} Until it is answered. */
  #call;
  /** @type {"nobody" | "no-path" | undefined} */
  #failure;
  /** @type {Set<string>} The hosts that have been heard to announce themselves. */
  #hosts = new Set();
  #tries = 0;
  #briefLinks = 0;
  #answeredAt = 0;
  #isStopped = false;

  /** @param {import("./board.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
    this.callTimer = new Timer(parts.world);
    this.lateTimer = new Timer(parts.world);
    const { board } = parts;
    board.onListening = (relay) => this.#sayCalling(relay);
    board.onNotice = (notice, relay) => this.#hear(notice, relay);
    board.onPacket = (name, sealed, introduction) => this.#hearPacket(name, sealed, introduction);
    board.onMoved = () => this.#link instanceof Link && this.#link.direct.offer();
    board.onChange = () => this.#report();
    this.#search();
  }

  get step() {
    const { board } = this.parts;
    if (this.#link?.isMade) return board.trouble === "no-relay" ? "no-relay" : "connected";
    if (this.#link) return this.#failure ?? "found";
    return board.trouble ?? this.#failure ?? "searching";
  }

  /** @returns {Link | import("./types.js").OlderLink | undefined} */
  get #link() {
    return [...this.links.values()][0];
  }

  wake() {
    const link = this.#link;
    if (!link) return this.#search();
    if (!(link instanceof Link && link.isCarried)) return;
    this.parts.board.open();
    link.check();
    link.direct.offer();
  }

  stop() {
    this.#isStopped = true;
    this.#stopCalling();
  }

  #search() {
    this.parts.board.open();
    this.#dial();
  }

  #dial() {
    const own = keyPair();
    this.#call ??= { name: own.key.slice(-16), own };
    this.#tries = 0;
    for (const relay of this.parts.board.relays) this.#sayCalling(relay);
    this.#callAgainLater();
    this.#report();
  }

  /** A host that arrives announces itself, so a repeat is only for a call that got lost. */
  #callAgainLater() {
    this.callTimer.set(backoff(++this.#tries, LONGEST_WAIT_MS), () => {
      this.#sayCalling(this.parts.board.next);
      this.#callAgainLater();
    });
  }

  /** @param {Relay | undefined} relay */
  #sayCalling(relay) {
    if (!this.#call) return;
    this.parts.board.post({ kind: "call", from: this.#call.name, key: this.#call.own.key }, [
      relay,
    ]);
  }

  #stopCalling() {
    this.callTimer.clear();
    this.lateTimer.clear();
    this.parts.board.withdraw();
    this.#call = undefined;
  }

  /** Reports "nobody" only once the relays have forwarded the call for a while with no answer. */
  #report() {
    if (!this.#call || this.parts.board.trouble) this.lateTimer.clear();
    else if (!this.lateTimer.isSet && this.#failure !== "nobody") {
      this.lateTimer.set(PATIENCE_MS, () => {
        this.#failure = "nobody";
        this.parts.report();
      });
    }
    this.parts.report();
  }

  /**
   * @param {import("./board.js").Notice} notice
   * @param {Relay} relay
   */
  #hear(notice, relay) {
    if (notice.kind === "signals") {
      if (notice.to === this.#call?.name) this.#linkToOlder(notice.to, notice.from, relay);
      const link = this.links.get(notice.to);
      if (!(link instanceof Link)) link?.hear(notice.signals);
    } else if (notice.kind === "hosting" && !notice.isReply) {
      this.#sayCalling(relay);
      // The host that answered before may have reloaded.
      if (!this.#hosts.has(notice.from) && this.#link instanceof Link) this.#link.check();
      this.#hosts.add(notice.from);
    }
  }

  /**
   * @param {string} name
   * @param {string} sealed
   * @param {string} [introduction]
   */
  #hearPacket(name, sealed, introduction) {
    if (introduction && name === this.#call?.name) {
      const seal = this.parts.secret.link(this.#call.own, introduction);
      if (!seal?.open(sealed)) return;
      const onChange = () => this.#changed(link);
      const link = new Link(this.parts, { name, seal, longest: LONGEST_TEXT, onChange });
      this.#answered(name, link);
      link.hear(sealed);
      link.direct.offer();
    } else {
      const link = this.links.get(name);
      if (link instanceof Link) link.hear(sealed);
    }
  }

  /**
   * @param {string} call
   * @param {string} host
   * @param {Relay} relay
   */
  #linkToOlder(call, host, relay) {
    const { world, board, listener } = this.parts;
    const link = world.openOlderLink(call, {
      listener,
      post: (signals) => board.post({ kind: "signals", from: call, to: host, signals }, [relay]),
      onChange: () => this.#changed(link),
    });
    this.#answered(call, link);
  }

  /**
   * @param {string} name
   * @param {Link | import("./types.js").OlderLink} link
   */
  #answered(name, link) {
    this.#stopCalling();
    if (this.#failure === "nobody") this.#failure = undefined;
    this.#answeredAt = this.parts.world.now();
    this.links.set(name, link);
    if (!(link instanceof Link && this.parts.carry)) this.parts.report();
  }

  /** @param {Link | import("./types.js").OlderLink} link */
  #changed(link) {
    if (this.#isStopped) return;
    const { board, world } = this.parts;
    this.#failure = link.isMade ? undefined : "no-path";
    if (link.hasEnded) {
      this.links.clear();
      const isBrief = !link.isMade || world.now() - this.#answeredAt < BRIEF_MS;
      this.#briefLinks = isBrief ? this.#briefLinks + 1 : 0;
      const excess = this.#briefLinks - BRIEF_LINKS_FORGIVEN;
      const wait = excess > 0 ? backoff(excess, LONGEST_WAIT_MS) : REDIAL_MS;
      this.callTimer.set(wait, () => (board.trouble ? this.#search() : this.#dial()));
    } else if (!(link instanceof Link && link.isCarried)) board.close();
    else {
      // The guest was off the relays, so it sends first. The host's answer lists the host's relays.
      link.carried.relays ??= [];
      if (!board.isOpen) board.open();
      link.check();
    }
    this.parts.report();
  }
}
