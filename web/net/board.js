// Treats all of a site's relays as one notice board, and decides what to send to which, and when.
// It sends notices, which anyone with the room's code can read, and the packets of links that have
// no direct path ("carried" links), which only their two ends can read.
//
// An event holds one or more parts with spaces between. A packet's begins with its link's name and
// a colon, and a notice's has no colon.
import { Relay } from "./relay.js";
import { Timer } from "./timer.js";

/**
 * A host says that it is `hosting`, and a guest makes a `call`, which a packet answers. Pages of an
 * older release (see older.js) call with no `key`, and trade `signals`.
 * @typedef {{kind: "hosting", from: string, text: string, isReply?: boolean}
 *   | {kind: "call", from: string, key?: string}
 *   | {kind: "signals", from: string, to: string, signals: string[]}} Notice
 *
 * @typedef {import("./carried-path.js").CarriedPath} Path
 * @typedef {import("./types.js").Options & {board: Board}} Parts
 */

export const PATIENCE_MS = 8000;
const REMEMBERED = 500;
/** Texts come in bursts, and relays limit events, so a burst is gathered into one. */
const BATCH_MS = 15;
/** Once it is encoded and signed, an event then stays under the 64 kB that common relays take. */
const EVENT_BYTES = 36_000;
const BUSY_MS = 700;
const MOST_WAITING = 50;
const SLOWED_AFTER_MS = 5000;
const RETRY_ALONE_MS = 8000;
const RETRY_MS = 120_000;

export class Board {
  /** @type {(relay: Relay) => void} */
  onListening = () => {};
  /** @type {(notice: Notice, relay: Relay) => void} */
  onNotice = () => {};
  /** @type {(name: string, sealed: string, introduction?: string) => void} */
  onPacket = () => {};
  /** Every socket has gone dead, so this device is most likely on another network. */
  onMoved = () => {};
  onChange = () => {};
  /** @type {Set<Path>} */
  paths = new Set();
  /** Whether a link has been carried for a while with only one relay left. */
  isSlowed = false;
  isOpen = false;

  /** @type {{relay: Relay, subject: string, sealed: string, mayShare: boolean}[]} */
  #notices = [];
  /** @type {Set<string>} */
  #seen = new Set();
  #heardAt = -Infinity;
  #isLate = false;
  #wasNotice = false;
  #sendAt = Infinity;

  /** @param {import("./types.js").Options} options */
  constructor(options) {
    this.world = options.world;
    this.budget = options.budget;
    this.seal = options.secret.notices;
    this.sendTimer = new Timer(this.world);
    this.lateTimer = new Timer(this.world);
    this.slowTimer = new Timer(this.world);
    /** @type {import("./relay.js").Handlers} */
    const handlers = {
      onListening: (relay) => {
        if (this.#listening.length === 1) this.#repeat();
        this.onListening(relay);
        this.#changed();
      },
      onContent: (content, relay) => this.#read(content, relay),
      onSilence: (sentAt) => {
        if (this.#heardAt > sentAt) return;
        this.open();
        this.onMoved();
      },
      onLoss: () => this.#repeat(),
      onChange: () => this.#changed(),
      longestWait: () => (this.trouble ? RETRY_ALONE_MS : RETRY_MS),
    };
    /** @type {Relay[]} */
    this.relays = options.relays.map((url) => new Relay(url, options, handlers));
  }

  /** While no relay forwards: "relays" at first, and "no-relay" once that has lasted. */
  get trouble() {
    if (this.relays.some(({ forwards }) => forwards)) return undefined;
    return this.#isLate ? "no-relay" : "relays";
  }

  /** The relay whose turn it is, of those that are seen to forward if there are any. */
  get next() {
    return this.#inTurn(this.#listening)[0];
  }

  get #listening() {
    return this.relays.filter(({ isListening }) => isListening);
  }

  /** The relays that may well work, or failing those, all that can be tried. */
  get #usable() {
    const usable = this.#listening.filter(({ swallows }) => !swallows);
    return usable.length ? usable : this.#listening;
  }

  open() {
    this.isOpen = true;
    for (const relay of this.relays) relay.open();
    this.#changed();
  }

  close() {
    this.isOpen = false;
    for (const relay of this.relays) relay.close();
    this.#changed();
  }

  /**
   * Queues a notice, in place of any like it that is still waiting.
   * @param {Notice} notice
   * @param {(Relay | undefined)[]} relays
   */
  post(notice, relays = this.#inTurn(this.#listening, true)) {
    const sealed = this.seal.close(notice);
    const subject = notice.kind === "signals" ? sealed : notice.kind;
    // An older page cannot read a notice that shares an event, and a reply may be meant for one.
    const mayShare = notice.kind === "hosting" && !notice.isReply;
    this.#isNew(sealed);
    for (const relay of relays) {
      if (!relay?.isListening) continue;
      const like = this.#notices.find(
        (other) => other.relay === relay && other.subject === subject,
      );
      if (like && mayShare === like.mayShare) like.sealed = sealed;
      else if (this.#notices.length < MOST_WAITING) {
        this.#notices.push({ relay, subject, sealed, mayShare });
      }
    }
    this.schedule();
  }

  /** Forgets the notices that have not gone out yet. */
  withdraw() {
    this.#notices = [];
  }

  /** To be called whenever there may be something new to send. */
  schedule() {
    const now = this.world.now();
    const at = Math.max(now + BATCH_MS, Math.min(...this.#choices().map(({ at }) => at)));
    if (at < this.#sendAt) {
      this.#sendAt = at;
      this.sendTimer.set(at - now, () => this.flush());
    }
    this.#checkSpeed();
  }

  /**
   * Sends one event now, if there is something to say and the budget allows.
   * @param {boolean} [isLast] the page is closing
   */
  flush(isLast) {
    this.sendTimer.clear();
    this.#sendAt = Infinity;
    const now = this.world.now();
    const ready = this.#choices(isLast).filter(({ at }) => at <= now);
    // Packets and notices take turns, so that neither holds up the other for long.
    const choice = ready.find(({ notice }) => Boolean(notice) !== this.#wasNotice) ?? ready[0];
    if (choice) {
      const { relay, notice, turns } = choice;
      const parts = notice ? [] : this.#packets(relay);
      const posted = notice ?? this.#notices.find((one) => one.relay === relay && one.mayShare);
      if (posted) parts.push(posted.sealed);
      this.#notices = this.#notices.filter((one) => one !== posted);
      this.#wasNotice = Boolean(notice);
      relay.publish(parts.join(" "));
      // Signing takes a while on a slow phone, and the gap counts from when the event left.
      this.budget.spend(relay.url, this.world.now(), turns);
    }
    this.schedule();
  }

  /**
   * Each event that could be sent next, the better first, and the time from which it may be.
   * @param {boolean} [isLast]
   */
  #choices(isLast) {
    const allowsAt = (/** @type {Relay} */ relay) => this.budget.allowsAt(relay.url, isLast);
    const paths = this.#byAge().filter(({ dueAt }) => dueAt < Infinity);
    const packets = paths.flatMap((path) => {
      const relays = this.#inTurn(this.#sharedWith(path));
      return relays.map((relay) => {
        const at = Math.max(path.dueAt, allowsAt(relay));
        return { relay, at, turns: relays.length, notice: undefined };
      });
    });
    // While links are busy, an announcement waits to travel with their packets.
    const busy = packets.filter(({ at }) => at < this.world.now() + BUSY_MS);
    const notices = this.#notices
      .filter(({ relay, mayShare }) => !mayShare || !busy.some((other) => other.relay === relay))
      .map((notice) => {
        const { relay } = notice;
        return { relay, at: allowsAt(relay), turns: this.#listening.length, notice };
      });
    return [...packets, ...notices];
  }

  #byAge() {
    return [...this.paths].sort((one, other) => one.dueAt - other.dueAt || 0);
  }

  /**
   * The relays that both ends of a link listen to. If none match, all: their addresses may differ.
   * @param {Path} path
   */
  #sharedWith(path) {
    const usable = this.#usable;
    const shared = usable.filter(({ name }) => path.relays?.includes(name));
    return shared.length ? shared : usable;
  }

  /**
   * The most trustworthy of these relays, the longest unused first.
   * @param {Relay[]} relays
   */
  #inTurn(relays, keepsAll = false) {
    const distrust = (/** @type {Relay} */ relay) => 2 * +relay.isOverdue + +!relay.forwards;
    const least = Math.min(...relays.map(distrust));
    return relays
      .filter((relay) => keepsAll || distrust(relay) === least)
      .sort((one, other) => distrust(one) - distrust(other) || one.sentAt - other.sentAt || 0);
  }

  /** @param {Relay} relay */
  #packets(relay) {
    const usable = this.#usable.map(({ name }) => name);
    let bytes = EVENT_BYTES;
    const parts = [];
    for (const path of this.#byAge()) {
      if (bytes <= 0 || !path.hasNews || !this.#sharedWith(path).includes(relay)) continue;
      const part = path.pack(bytes, usable);
      bytes -= part.length * 0.75;
      parts.push(part);
    }
    return parts;
  }

  #repeat() {
    for (const path of this.paths) if (path.relays) path.repeat();
  }

  /**
   * @param {string} content
   * @param {Relay} relay
   */
  #read(content, relay) {
    this.#heardAt = this.world.now();
    for (const part of content.split(" ", 100)) {
      const [name, sealed, introduction] = part.split(":");
      if (sealed) this.onPacket(name, sealed, introduction);
      else if (this.#isNew(part)) {
        const notice = this.seal.open(part);
        if (typeof notice?.from === "string") this.onNotice(notice, relay);
      }
    }
  }

  /**
   * A notice may come once from every relay, and one's own come back too.
   * @param {string} sealed
   */
  #isNew(sealed) {
    if (this.#seen.has(sealed)) return false;
    this.#seen.add(sealed);
    const [oldest] = this.#seen;
    if (this.#seen.size > REMEMBERED) this.#seen.delete(oldest);
    return true;
  }

  #checkSpeed() {
    const carried = [...this.paths].filter(({ relays, latest }) => relays && latest);
    const isSlow = carried.some((path) => this.#sharedWith(path).length === 1);
    if (isSlow === this.isSlowed) this.slowTimer.clear();
    else if (!this.slowTimer.isSet) {
      this.slowTimer.set(SLOWED_AFTER_MS, () => {
        this.isSlowed = isSlow;
        this.onChange();
      });
    }
  }

  #changed() {
    this.#notices = this.#notices.filter(({ relay }) => relay.isListening);
    if (!this.trouble || !this.isOpen) {
      this.lateTimer.clear();
      this.#isLate = false;
    } else if (!this.lateTimer.isSet && !this.#isLate) {
      this.lateTimer.set(PATIENCE_MS, () => {
        this.#isLate = true;
        this.onChange();
      });
    }
    this.schedule();
    this.onChange();
  }
}
