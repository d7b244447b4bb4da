// All of a site's relays as one notice board, which only holders of the room's code can read.
import { Relay, signer } from "./relay.js";

/**
 * A host says that it is `hosting`, a guest makes a `call`, and then the two trade `signals`.
 * @typedef {{kind: "hosting", from: string, text: string, isReply?: boolean}
 *   | {kind: "call", from: string}
 *   | {kind: "signals", from: string, to: string, signals: string[]}} Notice
 */

export const PATIENCE_MS = 8000;
const REMEMBERED = 500;

export class Board {
  /** @type {(relay: Relay) => void} */
  onListening = () => {};
  /** @type {(notice: Notice, relay: Relay) => void} */
  onNotice = () => {};
  onChange = () => {};
  /** @type {Set<string>} The origins of relays that the page's policy has refused. */
  blocked = new Set();

  #isOpen = false;
  #isLate = false;
  #lateTimer = 0;
  #clockError = 0;
  /** @type {Set<string>} */
  #seen = new Set();
  // Sealing and signing are asynchronous, and signals must keep their order.
  #posting = Promise.resolve();
  #reading = Promise.resolve();

  /**
   * @param {import("./settings.js").Settings} settings
   * @param {import("./secret.js").Secret} secret
   * @param {AbortSignal} signal
   */
  constructor(settings, secret, signal) {
    this.secret = secret;
    this.sign = signer(secret.topic);
    /** @type {Relay[]} */
    this.relays = settings.relays.map((url, index) => {
      return new Relay(url, secret.topic, {
        onListening: () => this.onListening(this.relays[index]),
        onContent: (content) => this.#read(content, this.relays[index]),
        // Many relays refuse an event dated a minute ago, so a slow clock takes the site's time.
        onInvalid: () => {
          this.#clockError = settings.clockError;
        },
        onChange: () => this.#changed(),
      });
    });
    document.addEventListener("securitypolicyviolation", (event) => this.#refused(event), {
      signal,
    });
  }

  /** The step at which the relays hold things up, if they do. */
  get trouble() {
    if (this.relays.some(({ works }) => works)) return undefined;
    if (this.relays.every(({ url }) => this.blocked.has(new URL(url).origin))) return "blocked";
    return this.#isLate ? "no-relay" : "relays";
  }

  open() {
    this.close();
    this.#isOpen = true;
    for (const relay of this.relays) relay.open();
    this.#changed();
  }

  close() {
    this.#isOpen = false;
    this.#beOnTime();
    for (const relay of this.relays) relay.close();
  }

  /**
   * @param {Notice} notice
   * @param {Relay[]} relays
   */
  post(notice, relays = this.relays) {
    this.#posting = this.#posting.then(async () => {
      const content = await this.secret.seal(notice);
      this.#isNew(content);
      const event = await this.sign(content, Date.now() + this.#clockError);
      for (const relay of relays) relay.publish(event);
    });
  }

  /**
   * @param {string} content
   * @param {Relay} relay
   */
  #read(content, relay) {
    if (!this.#isNew(content)) return;
    this.#reading = this.#reading.then(async () => {
      const notice = await this.secret.unseal(content).catch(() => null);
      if (this.#isOpen && typeof notice?.from === "string") this.onNotice(notice, relay);
    });
  }

  /**
   * Each notice comes once from every relay, and one's own come back too.
   * @param {string} content
   */
  #isNew(content) {
    if (this.#seen.has(content)) return false;
    this.#seen.add(content);
    const [oldest] = this.#seen;
    if (this.#seen.size > REMEMBERED) this.#seen.delete(oldest);
    return true;
  }

  /** @param {SecurityPolicyViolationEvent} violation */
  #refused({ blockedURI, disposition }) {
    if (disposition !== "enforce") return;
    for (const { url } of this.relays) {
      const { origin } = new URL(url);
      if (`${blockedURI}/`.startsWith(`${origin}/`)) this.blocked.add(origin);
    }
    this.onChange();
  }

  #beOnTime() {
    clearTimeout(this.#lateTimer);
    this.#lateTimer = 0;
    this.#isLate = false;
  }

  #changed() {
    if (!this.trouble) this.#beOnTime();
    else {
      this.#lateTimer ||= setTimeout(() => {
        this.#isLate = true;
        this.onChange();
      }, PATIENCE_MS);
    }
    this.onChange();
  }
}
