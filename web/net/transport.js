// One device's end of a room's links. Nothing here, or in what it imports, touches a socket, a
// clock or the page: all of that is in the `World` that it is given.
import { Answerer } from "./answerer.js";
import { Board } from "./board.js";
import { Caller } from "./caller.js";
import { LINGER_MS } from "./link.js";

export class Transport {
  #board;
  #end;

  /**
   * @param {"host" | "guest"} role
   * @param {import("./types.js").Options} options
   */
  constructor(role, options) {
    this.world = options.world;
    this.#board = new Board(options);
    this.#board.onChange = options.report;
    this.#end = new (role === "host" ? Answerer : Caller)({ ...options, board: this.#board });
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
