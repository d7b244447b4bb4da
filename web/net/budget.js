// Limits how fast one device sends events to the relays, which volunteers run. One budget serves
// every room of a visit. Both limits leave a margin, since events can bunch up on the way.

// Both limits leave a margin, since events that are sent apart can arrive closer together.
/** At most 3 events a second in all. */
const GAP_MS = 365;
/** At most 50 events a minute to one relay: a burst of 4, then 45, and a closing page's last. */
const BURST = 4;
const RELAY_GAP_MS = 1335;
const REST_MS = 3 * 60_000;

export class Budget {
  #nextAt = -Infinity;
  #lastThree = [-Infinity, -Infinity, -Infinity];
  /** @type {Map<string, number>} When each relay will have its whole burst to give again. */
  #fullAt = new Map();
  /** @type {Map<string, number>} */
  #restsUntil = new Map();

  /**
   * When the next event may go to this relay.
   * @param {string} url
   * @param {boolean} [isLast] the page is closing, so it cannot wait for an even gap
   */
  allowsAt(url, isLast) {
    const soonest = this.#lastThree[0] + 3 * GAP_MS;
    if (isLast) return soonest;
    const fullAt = this.#fullAt.get(url) ?? -Infinity;
    return Math.max(soonest, this.#nextAt, fullAt - (BURST - 1) * RELAY_GAP_MS);
  }

  /**
   * Counts an event. Once the bursts are spent, the relays' turns are spread out evenly.
   * @param {string} url
   * @param {number} now
   * @param {number} turns how many relays take turns
   */
  spend(url, now, turns) {
    const fullAt = Math.max(this.#fullAt.get(url) ?? now, now) + RELAY_GAP_MS;
    this.#fullAt.set(url, fullAt);
    this.#lastThree = [...this.#lastThree.slice(1), now];
    this.#nextAt = now + GAP_MS;
    if (fullAt - (BURST - 1) * RELAY_GAP_MS > this.#nextAt) {
      this.#nextAt = now + Math.max(GAP_MS, RELAY_GAP_MS / turns);
    }
  }

  /**
   * Takes note of a relay's refusal, by the prefixes of NIP-01 and NIP-42.
   * @param {string} url
   * @param {string} reason
   * @param {number} now
   */
  refused(url, reason, now) {
    if (reason.startsWith("rate-limited:")) this.#restsUntil.set(url, now + REST_MS);
    if (/^(blocked|restricted|auth-required|pow):/.test(reason))
      this.#restsUntil.set(url, Infinity);
  }

  /**
   * Until when this relay is to be left alone.
   * @param {string} url
   */
  restsUntil(url) {
    return this.#restsUntil.get(url) ?? -Infinity;
  }
}
