// One device's end of a room's links. Nothing here, or in what it imports, touches a socket, a clock
// or the page: all of that is in the `World` that it is given.
import { Answerer } from "./answerer.js";
import { Board } from "./board.js";
import { Caller } from "./caller.js";
import { LINGER_MS } from "./link.js";

/**
 * @typedef {object} Listener
 * @property {(id: string) => void} onPeer a link is up; each has an id of its own
 * @property {(id: string, isCarried: boolean) => void} onPath before `onPeer`, and at each change
 * @property {(id: string, text: string) => void} onText
 * @property {(id: string) => void} onGone
 * @property {(text: string) => void} onRival another device hosts too, and announces this
 *
 * @typedef {{send: (text: string) => void, close: () => void}} Wire
 *   A socket or a data channel. Its handlers are called later, and never once it is closed.
 * @typedef {{onOpen: () => void, onText: (text: string) => void, onClose: () => void}} WireHandlers
 * @typedef {Wire & {hear: (signal: unknown) => void}} Connection
 * @typedef {WireHandlers & {onSignal: (signal: object) => void}} ConnectionHandlers
 *
 * @typedef {object} OlderLink To a page from before links were carried.
 * @property {string} id
 * @property {boolean} isMade
 * @property {boolean} hasEnded
 * @property {(signals: unknown) => void} hear
 * @property {(text: string) => void} send
 * @property {() => void} end
 * @typedef {{listener: Listener, post: (signals: string[]) => void, onChange: () => void}} OlderHandlers
 *
 * @typedef {object} Surroundings
 * @property {(url: string, handlers: WireHandlers) => Wire | undefined} openSocket
 * @property {(offers: boolean, handlers: ConnectionHandlers) => Connection | undefined} openConnection
 * @property {(call: string, handlers: OlderHandlers) => OlderLink} openOlderLink
 * @property {(event: import("./sign.js").Unsigned) => object} sign
 * @property {() => void} correctDate from now on, events are to bear the site's date
 * @typedef {import("./timer.js").Clock & Surroundings} World
 *
 * @typedef {object} Setting
 * @property {World} world
 * @property {import("./budget.js").Budget} budget
 * @property {import("./secret.js").Secret} secret
 * @property {string[]} relays
 * @property {boolean} carry whether texts may go through the relays
 * @property {Listener} listener which must not call back in at once
 * @property {() => void} report called when `step` or `isSlowed` may have changed
 *
 * @typedef {Setting & {board: Board}} Parts
 */

export class Transport {
  #board;
  #end;

  /**
   * @param {"host" | "guest"} role
   * @param {Setting} setting
   */
  constructor(role, setting) {
    this.world = setting.world;
    this.#board = new Board(setting);
    this.#board.onChange = setting.report;
    this.#end = new (role === "host" ? Answerer : Caller)({ ...setting, board: this.#board });
  }

  get step() {
    return this.#end.step;
  }

  get isSlowed() {
    return this.#board.isSlowed;
  }

  /** @param {string} text what a host tells its rivals */
  announce(text) {
    if (this.#end instanceof Answerer) this.#end.announce(text);
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  send(id, text) {
    this.#link(id)?.send(text);
  }

  /** @param {string} id */
  drop(id) {
    this.#link(id)?.end();
  }

  /** The page is closing, so it has one last chance to say goodbye. It may yet come back. */
  leave() {
    this.#board.withdraw();
    this.#dropAll();
    this.#board.flush(true);
  }

  /** The device has woken, or has a network again. */
  wake() {
    this.#end.wake();
  }

  close() {
    const board = this.#board;
    board.onListening = board.onNotice = board.onMoved = () => {};
    board.withdraw();
    this.#end.stop();
    this.#dropAll();
    const isSayingGoodbye = [...board.paths].some(({ relays }) => relays);
    this.world.later(isSayingGoodbye ? LINGER_MS : 0, () => board.close());
  }

  #dropAll() {
    for (const link of [...this.#end.links.values()]) link.end();
  }

  /** @param {string} id */
  #link(id) {
    return [...this.#end.links.values()].find((link) => link.id === id);
  }
}
