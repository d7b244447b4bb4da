// One topic on one Nostr relay (NIP-01), over a socket that reopens by itself.
import { hashOf } from "./secret.js";
import { backoff, Timer } from "./timer.js";

/**
 * @typedef {object} Handlers
 * @property {(relay: Relay) => void} onListening
 * @property {(content: string, relay: Relay) => void} onContent
 * @property {(sentAt: number) => void} onSilence it used to forward, and an event has not come back
 * @property {() => void} onLoss it has failed with events on their way
 * @property {() => void} onChange
 * @property {() => number} longestWait before the socket is tried again
 */

// Kinds from 20000 to 29999 are ephemeral: relays pass them on and need not keep them.
const KIND = 25_213;
const OPEN_MS = 8000;
const ECHO_MS = 4500;
const OVERDUE_MS = 1200;
const MAX_FRAME = 65_536;

export class Relay {
  isListening = false;
  /** Whether an event has come through it since its socket opened. An "OK" proves nothing. */
  forwards = false;
  /** Whether it accepts events but drops them: none has come back on a fresh socket. */
  swallows = false;
  sentAt = -Infinity;
  /** @type {import("./types.js").Wire | undefined} */
  #socket;
  /** @type {Map<string, number>} When each event that has yet to come back was sent. */
  #awaited = new Map();
  #tries = 0;

  /**
   * @param {string} url
   * @param {import("./types.js").Options} options
   * @param {Handlers} handlers
   */
  constructor(url, { world, budget, secret }, handlers) {
    this.url = url;
    /** A short id, so that every packet can list the relays that its sender listens to. */
    this.name = hashOf(url).slice(0, 4);
    this.world = world;
    this.budget = budget;
    this.topic = secret.topic;
    this.handlers = handlers;
    this.timer = new Timer(world);
  }

  /** Whether an event is taking so long to come back that the next had better go elsewhere. */
  get isOverdue() {
    const [oldest = Infinity] = this.#awaited.values();
    return this.world.now() - oldest > OVERDUE_MS;
  }

  /** Opens a fresh socket: after a sleep, a dead one can still read as open. */
  open() {
    this.close();
    const rest = this.budget.restsUntil(this.url) - this.world.now();
    if (rest === Infinity) return;
    if (rest > 0) return this.timer.set(rest, () => this.open());
    // No `since`, which would need the devices' clocks to agree.
    const filter = { kinds: [KIND], "#x": [this.topic], limit: 1 };
    this.timer.set(OPEN_MS, () => this.#retry());
    this.#socket = this.world.openSocket(this.url, {
      onOpen: () => this.#socket?.send(JSON.stringify(["REQ", "room", filter])),
      onText: (text) => this.#receive(text),
      onClose: () => this.#retry(),
    });
  }

  close() {
    this.timer.clear();
    this.#awaited.clear();
    this.forwards = this.isListening = false;
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** @param {string} content */
  publish(content) {
    this.sentAt = this.world.now();
    this.#awaited.set(content, this.sentAt);
    const event = this.world.sign({ kind: KIND, tags: [["x", this.topic]], content });
    this.#socket?.send(JSON.stringify(["EVENT", event]));
    if (!this.timer.isSet) this.#awaitEcho();
  }

  /** One event may go missing, so long as a later one comes back. */
  #awaitEcho() {
    this.timer.clear();
    const [sentAt] = this.#awaited.values();
    if (sentAt === undefined) return;
    this.timer.set(sentAt + ECHO_MS - this.world.now(), () => {
      const { forwards } = this;
      this.swallows = !forwards;
      this.#retry();
      if (forwards) this.handlers.onSilence(sentAt);
    });
  }

  #retry() {
    const hasLost = this.forwards && this.#awaited.size;
    this.close();
    this.timer.set(backoff(this.#tries++, this.handlers.longestWait()), () => this.open());
    if (hasLost) this.handlers.onLoss();
    this.handlers.onChange();
  }

  /** @param {string} content */
  #forwarded(content) {
    const sentAt = this.#awaited.get(content);
    const isNews = !this.forwards;
    this.forwards = true;
    this.swallows = false;
    if (sentAt !== undefined) {
      for (const [earlier, at] of this.#awaited) if (at <= sentAt) this.#awaited.delete(earlier);
      this.#tries = 0;
      this.#awaitEcho();
    }
    this.handlers.onContent(content, this);
    if (isNews) this.handlers.onChange();
  }

  /** @param {string} reason */
  #refused(reason) {
    this.budget.refused(this.url, reason, this.world.now());
    // Many relays call an event invalid if it is dated a minute ago.
    if (reason.startsWith("invalid")) this.world.correctDate();
    this.#retry();
  }

  /** @param {string} text */
  #receive(text) {
    const [type, , body, reason] = parseFrame(text);
    if (type === "EOSE" && !this.isListening) {
      // What came before this was stored, and so is stale.
      this.isListening = true;
      this.timer.clear();
      this.handlers.onListening(this);
    } else if (type === "EVENT" && this.isListening && typeof body?.content === "string") {
      this.#forwarded(body.content);
    } else if (type === "OK" && body !== true) this.#refused(String(reason));
    else if (type === "CLOSED") this.#refused(String(body));
  }
}

/**
 * @param {string} text
 * @returns {any[]}
 */
function parseFrame(text) {
  try {
    return text.length <= MAX_FRAME ? [...JSON.parse(text)] : [];
  } catch {
    return [];
  }
}
