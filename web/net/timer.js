/**
 * The transport's only source of time, so that tests can give it a virtual one.
 * @typedef {object} Clock
 * @property {() => number} now in ms, from any origin
 * @property {(ms: number, action: () => void) => () => void} later returns a way to cancel
 */

/**
 * The wait before another try, which doubles from a second up to `longest`.
 * @param {number} tries
 * @param {number} longest
 */
export const backoff = (tries, longest) => Math.min(1000 * 2 ** tries, longest);

/** At most one action that waits for its time. */
export class Timer {
  /** @type {(() => void) | undefined} */
  #cancel;

  /** @param {Clock} clock */
  constructor(clock) {
    this.clock = clock;
  }

  get isSet() {
    return Boolean(this.#cancel);
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  set(ms, action) {
    this.clear();
    this.#cancel = this.clock.later(ms, () => {
      this.#cancel = undefined;
      action();
    });
  }

  clear() {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
