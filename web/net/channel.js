// Carries texts between a room's host and its guests. It knows nothing of what they say.
//
// Import it only when a room is opened or joined. "room.step" in en.json words each step.
import { Answerer } from "./answerer.js";
import { Board } from "./board.js";
import { Caller } from "./caller.js";
import { deriveSecret } from "./secret.js";
import { Refusal, readSettings } from "./settings.js";

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {boolean} failed
 * @property {string} detail what is wrong, for `bad-settings` and `unsupported`
 * @property {string[]} blocked the relays' origins that the policy's connect-src lacks
 *
 * @typedef {object} Parts
 * @property {Board} board
 * @property {RTCConfiguration} rtc
 * @property {import("./link.js").Listener & {onRival: (text: string) => void}} listener
 * @property {() => void} report to be called when the step may have changed
 *
 * @typedef {ReturnType<typeof connect>} Channel
 */

const PROGRESS = ["relays", "searching", "found", "connected", "open"];

/**
 * Opens or joins the room with this code, and keeps at it until `close`.
 * @param {object} options
 * @param {string} options.code in one form on every device
 * @param {"host" | "guest"} options.role
 * @param {(id: string) => void} options.onPeer a link is up; each has an id of its own
 * @param {(id: string, text: string) => void} options.onText
 * @param {(id: string) => void} options.onGone
 * @param {(step: Step) => void} options.onStep
 * @param {(text: string) => void} [options.onRival] another device hosts too, and announces this
 */
export function connect({ code, role, onPeer, onText, onGone, onStep, onRival = () => {} }) {
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {Answerer | Caller | undefined} */
  let end;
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

  const tell = deferred((/** @type {string} */ id, detail = "", blocked = []) => {
    const step = { id, failed: !PROGRESS.includes(id), detail, blocked };
    if (reported === JSON.stringify(step)) return;
    reported = JSON.stringify(step);
    onStep(/** @type {Step} */ (step));
  });

  const links = () => [...(end?.links.values() ?? [])];
  const link = (/** @type {string} */ id) => links().find((link) => link.id === id);

  function wake() {
    if (document.hidden) return;
    for (const link of links()) link.check();
    end?.wake();
  }

  async function start() {
    const [settings, secret] = await Promise.all([readSettings(), deriveSecret(code)]);
    if (signal.aborted) return;
    const board = new Board(settings, secret, signal);
    const report = () => end && tell(end.step, "", [...board.blocked]);
    const listener = {
      onPeer: deferred(onPeer),
      onText: deferred(onText),
      onGone: deferred(onGone),
      onRival: deferred(onRival),
    };
    board.onChange = report;
    end = new (role === "host" ? Answerer : Caller)({ board, rtc: settings.rtc, listener, report });
    announce(announcement);
    report();
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
  }

  /** @param {string} text what a host tells its rivals */
  function announce(text) {
    announcement = text;
    if (end instanceof Answerer && !signal.aborted) end.announce(text);
  }

  tell("relays");
  start().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    tell(error.id, error.detail);
  });

  return {
    announce,
    send: (/** @type {string} */ id, /** @type {string} */ text) => link(id)?.send(text),
    /** Ends a link after the texts already sent. Its guest calls again unless it closes. */
    drop: (/** @type {string} */ id) => link(id)?.end(),
    close() {
      closing.abort();
      end?.stop();
      for (const link of links()) link.end();
    },
  };
}
