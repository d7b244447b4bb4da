// Passes texts between a room's host and its guests, in order and each once, whichever path takes
// them. It knows nothing of what they say.
//
// Import it only when a room is opened or joined. A *step* is how far connecting has got, or why it
// failed: "room.step" in locales/en.json has the text of each.
import { Budget } from "./budget.js";
import { deriveSecret } from "./secret.js";
import { Refusal, readSettings } from "./settings.js";
import { Transport } from "./transport.js";
import { browserWorld } from "./world.js";

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {boolean} failed
 * @property {string} detail what is wrong, for `bad-settings` and `unsupported`
 * @property {string[]} blocked the relays' origins that the policy's connect-src lacks
 * @property {boolean} isSlowed a carried link has only one relay left
 *
 * @typedef {ReturnType<typeof connect>} Channel
 */

const PROGRESS = ["relays", "searching", "found", "connected", "open"];
const budget = new Budget();

/**
 * Opens or joins the room with this code, and keeps at it until `close`.
 * @param {object} options
 * @param {string} options.code in one form on every device
 * @param {"host" | "guest"} options.role
 * @param {(id: string) => void} options.onPeer a link is up; each has an id of its own
 * @param {(id: string, isCarried: boolean) => void} [options.onPath] first, and at each change
 * @param {(id: string, text: string) => void} options.onText
 * @param {(id: string) => void} options.onGone
 * @param {(step: Step) => void} options.onStep
 * @param {(text: string) => void} [options.onRival] another device hosts too, and announces this
 */
export function connect({ code, role, onStep, onPath = () => {}, onRival = () => {}, ...on }) {
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {Transport | undefined} */
  let transport;
  let announcement = "";
  let reported = "";

  /**
   * Callbacks run in order, after the code that caused them, so they may call back in or throw.
   * @template {unknown[]} Values
   * @param {(...values: Values) => void} callback
   * @returns {(...values: Values) => void}
   */
  function deferred(callback) {
    return (...values) => queueMicrotask(() => signal.aborted || callback(...values));
  }

  const tell = deferred((/** @type {string} */ id, /** @type {Partial<Step>} */ more = {}) => {
    const failed = !PROGRESS.includes(id);
    const step = { id, failed, detail: "", blocked: [], isSlowed: false, ...more };
    if (reported === JSON.stringify(step)) return;
    reported = JSON.stringify(step);
    onStep(step);
  });

  async function start() {
    const [settings, secret] = await Promise.all([readSettings(), deriveSecret(code)]);
    if (signal.aborted) return;
    const { relays, carry } = settings;
    const origins = new Set(relays.map((url) => new URL(url).origin));
    /** @type {Set<string>} */
    const blocked = new Set();

    function report() {
      if (!transport) return;
      const { step, isSlowed } = transport;
      tell(blocked.size === origins.size ? "blocked" : step, { blocked: [...blocked], isSlowed });
    }

    /** @param {SecurityPolicyViolationEvent} violation */
    function noteBlocked({ blockedURI, disposition }) {
      const origin = [...origins].find((origin) => `${blockedURI}/`.startsWith(`${origin}/`));
      if (origin && disposition === "enforce") blocked.add(origin);
      report();
    }

    const listener = {
      onPeer: deferred(on.onPeer),
      onPath: deferred(onPath),
      onText: deferred(on.onText),
      onGone: deferred(on.onGone),
      onRival: deferred(onRival),
    };
    const world = browserWorld(settings);
    const wake = () => document.hidden || transport?.wake();
    document.addEventListener("securitypolicyviolation", noteBlocked, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pagehide", () => transport?.leave(), { signal });
    transport = new Transport(role, { world, budget, secret, relays, carry, listener, report });
    transport.announce(announcement);
    report();
  }

  tell("relays");
  start().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    tell(error.id, { detail: error.detail });
  });

  return {
    /** @param {string} text what a host tells its rivals */
    announce(text) {
      announcement = text;
      transport?.announce(text);
    },
    send: (/** @type {string} */ id, /** @type {string} */ text) => transport?.send(id, text),
    /** Ends a link after the texts already sent. Its guest calls again unless it closes. */
    drop: (/** @type {string} */ id) => transport?.drop(id),
    close() {
      closing.abort();
      transport?.close();
      transport = undefined;
    },
  };
}
