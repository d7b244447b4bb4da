// Relays and devices under a virtual clock. Each device runs the page's own transport.
import { Budget } from "../../web/net/budget.js";
import { Secret } from "../../web/net/secret.js";
import { Transport } from "../../web/net/transport.js";
import { seeded, VirtualClock } from "./clock.mjs";

/** @import { ConnectionHandlers, Listener, WireHandlers, World } from "../../web/net/types.js" */
/** @typedef {{device: Device, move: number, handlers: WireHandlers, isClosed?: boolean}} End */

/** From a device to a relay, or back: half of the 170 ms that an event takes. */
const LEG_MS = 85;
const EVENTS_A_MINUTE = 60;

export class Internet extends VirtualClock {
  /** The chances that a relay drops an event, repeats it, or holds it back, for each listener. */
  faults = { drop: 0, repeat: 0, delay: 0 };
  /** @type {{at: number, device: string, relay: string, content: string, refusal: string}[]} */
  events = [];
  secret = new Secret(new Uint8Array(64).fill(7));
  /** @type {(End & {peer?: End})[]} Every end of a WebRTC connection. */
  connections = [];

  /**
   * @param {string[]} kinds how each relay behaves: see `Relay.behave`
   * @param {number} [seed]
   */
  constructor(kinds, seed = 0) {
    super();
    this.random = seeded(seed);
    this.relays = kinds.map((kind, index) => new Relay(this, `ws://relay-${index}.invalid/`, kind));
  }

  /**
   * Calls back after a delay, unless either end has by then closed or changed network.
   * @param {number} ms
   * @param {End[]} ends
   * @param {() => void} action
   */
  deliver(ms, ends, action) {
    this.later(ms, () => {
      if (!ends[0].isClosed && ends.every(({ device, move }) => device.moves === move)) action();
    });
  }
}

class Relay {
  /** @type {Set<End>} */
  #listeners = new Set();
  /** @type {WeakMap<End, number[]>} */
  #times = new WeakMap();

  /**
   * @param {Internet} internet
   * @param {string} url
   * @param {string} kind
   */
  constructor(internet, url, kind) {
    this.internet = internet;
    this.url = url;
    this.kind = kind;
  }

  /** @param {string} kind "works", "dead", "hangs", "swallows", or a reason to refuse */
  behave(kind) {
    this.kind = kind;
    if (kind !== "dead") return;
    for (const end of this.#listeners) this.internet.deliver(LEG_MS, [end], end.handlers.onClose);
    this.#listeners.clear();
  }

  /** @param {End} end */
  accept(end) {
    const { internet } = this;
    const isReached = this.kind !== "dead" && !end.device.unreachable.includes(this.url);
    // TCP, TLS and the WebSocket's opening each take a round trip.
    internet.deliver(6 * LEG_MS, [end], isReached ? end.handlers.onOpen : end.handlers.onClose);
    return {
      send: (/** @type {string} */ text) => {
        const [type, event] = JSON.parse(text);
        if (end.device.moves !== end.move) return;
        internet.later(LEG_MS, () => this.#receive(end, type, event));
      },
      close: () => {
        end.isClosed = true;
        this.#listeners.delete(end);
      },
    };
  }

  /**
   * @param {End} end
   * @param {string} type
   * @param {{content: string}} event
   */
  #receive(end, type, event) {
    const { internet } = this;
    if (this.kind === "dead" || this.kind === "hangs") return;
    if (type === "REQ") {
      if (!end.isClosed) this.#listeners.add(end);
      return this.#say(end, JSON.stringify(["EOSE", "room"]));
    }
    const at = internet.time;
    const times = [...(this.#times.get(end) ?? []).filter((time) => time > at - 60_000), at];
    this.#times.set(end, times);
    let refusal = ["works", "swallows"].includes(this.kind) ? "" : this.kind;
    if (times.length > EVENTS_A_MINUTE) refusal = "rate-limited: over the limit";
    internet.events.push({ at, device: end.device.name, relay: this.url, ...event, refusal });
    this.#say(end, JSON.stringify(["OK", "", !refusal, refusal]));
    if (refusal || this.kind === "swallows") return;
    const { faults, random } = internet;
    const text = JSON.stringify(["EVENT", "room", event]);
    for (const listener of this.#listeners) {
      if (random() < faults.drop) continue;
      this.#say(listener, text, random() < faults.delay ? random() * 1500 : 0);
      if (random() < faults.repeat) this.#say(listener, text, random() * 5000);
    }
  }

  /**
   * @param {End} end
   * @param {string} text
   */
  #say(end, text, delay = 0) {
    this.internet.deliver(LEG_MS + delay, [end], () => end.handlers.onText(text));
  }
}

export class Device {
  /** How often it has changed network, which silently kills every socket and connection. */
  moves = 0;
  /** Whether its network allows a direct path. */
  allowsDirect = false;
  /** The round trip of its direct path. */
  trip = 40;
  /** @type {string[]} The relays that its network shuts out. */
  unreachable = [];
  budget = new Budget();
  /** @type {Transport | undefined} */
  transport;

  /**
   * @param {Internet} internet
   * @param {string} name
   */
  constructor(internet, name) {
    this.internet = internet;
    this.name = name;
  }

  /**
   * @param {"host" | "guest"} role
   * @param {Listener} listener
   */
  connect(role, listener, carry = true) {
    const { secret, relays } = this.internet;
    const options = { world: this.#world(), budget: this.budget, secret, carry, listener };
    this.transport?.close();
    this.transport = new Transport(role, {
      ...options,
      relays: relays.map(({ url }) => url),
      report() {},
    });
    return this.transport;
  }

  /** @param {boolean} allowsDirect */
  move(allowsDirect) {
    this.moves++;
    this.allowsDirect = allowsDirect;
  }

  /** Its page is gone, with no goodbye. */
  crash() {
    this.moves++;
    const { transport } = this;
    this.transport = undefined;
    transport?.close();
    this.budget = new Budget();
  }

  /** @returns {World} */
  #world() {
    const { internet } = this;
    return {
      now: internet.now,
      later: internet.later,
      openSocket: (url, handlers) =>
        internet.relays
          .find((relay) => relay.url === url)
          ?.accept({ device: this, move: this.moves, handlers }),
      openConnection: (offers, handlers) => this.#openConnection(offers, handlers),
      openOlderLink() {
        throw new Error("no older page is simulated");
      },
      sign: ({ content }) => ({ content }),
      correctDate() {},
    };
  }

  /**
   * @param {boolean} offers
   * @param {ConnectionHandlers} handlers
   */
  #openConnection(offers, handlers) {
    const { internet } = this;
    /** @type {End & {peer?: End}} */
    const end = { device: this, move: this.moves, handlers };
    const number = internet.connections.push(end) - 1;
    const signal = () => internet.deliver(20, [end], () => handlers.onSignal({ number }));
    /** @param {(peer: WireHandlers) => void} action */
    function pass(action) {
      const { peer } = end;
      if (!peer?.device.allowsDirect || !end.device.allowsDirect) return;
      const trip = Math.max(end.device.trip, peer.device.trip);
      internet.deliver(trip / 2, [peer, end], () => action(peer.handlers));
    }
    if (offers) signal();
    return {
      hear(/** @type {any} */ heard) {
        end.peer = internet.connections[heard.number];
        if (offers) pass((peer) => peer.onOpen());
        else signal();
      },
      send: (/** @type {string} */ text) => pass((peer) => peer.onText(text)),
      close() {
        end.isClosed = true;
        pass((peer) => peer.onClose());
      },
    };
  }
}

/**
 * The most events that any one device sent within a span of time.
 * @param {Internet["events"]} events
 * @param {number} ms
 * @param {boolean} byRelay whether each relay is counted by itself
 */
export function busiest(events, ms, byRelay) {
  /** @type {Map<string, number[]>} */
  const recent = new Map();
  let most = 0;
  for (const { at, device, relay } of events) {
    const key = byRelay ? device + relay : device;
    const times = [...(recent.get(key) ?? []).filter((time) => time >= at - ms), at];
    recent.set(key, times);
    most = Math.max(most, times.length);
  }
  return most;
}
