/** A virtual clock, which does what is due in order and takes no real time. */
export class VirtualClock {
  time = 0;
  /** @type {{at: number, action: () => void}[]} The latest first. */
  #due = [];

  now = () => this.time;

  get nextAt() {
    return this.#due.at(-1)?.at;
  }

  /** @type {import("../../web/net/timer.js").Clock["later"]} */
  later = (ms, action) => {
    const entry = { at: this.time + Math.max(0, ms), action };
    this.#due.splice(this.#due.findLastIndex(({ at }) => at > entry.at) + 1, 0, entry);
    return () => {
      const index = this.#due.indexOf(entry);
      if (index >= 0) this.#due.splice(index, 1);
    };
  };

  /**
   * Lets time pass, and returns whether `until` came true in it.
   * @param {number} ms
   * @param {() => unknown} [until]
   */
  run(ms, until = () => false) {
    const end = this.time + ms;
    while (!until()) {
      const next = this.#due.at(-1);
      this.time = Math.min(next?.at ?? end, end);
      if (!next || next.at > end) return false;
      this.#due.pop();
      next.action();
    }
    return true;
  }
}

/**
 * Numbers from 0 up to 1 that follow from a seed, by Lehmer's method.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = 1 + (Math.imul(seed + 1, 0x9e3779b1) >>> 2);
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}
