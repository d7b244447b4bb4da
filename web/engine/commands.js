// The conversation with the engine: one clock stamps every command, and one timer wakes it.

import { startEngine } from "./loader.js";

/** @import { Commands, Reply } from "./frame.js" */

/** How far the calendar may drift from the steady clock, as it does in sleep, unreported. */
const DRIFT_MS = 1000;

/** @type {ReturnType<typeof startEngine> | undefined} */
let engine;
/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
let isReady = false;
let lastId = 0;
let timer = 0;
let localEpoch = 0;

const now = () => Math.floor(performance.now());

export const engineIsReady = () => isReady;

/**
 * Starts the engine, or starts it afresh.
 * @param {object} callbacks
 * @param {(fraction: number) => void} callbacks.onProgress
 * @param {() => void} callbacks.onReady
 * @param {(reply: Reply) => void} callbacks.onReply runs before the command's promise settles
 * @param {(message: string) => void} callbacks.onError
 */
export function connect({ onReady, onReply, ...callbacks }) {
  engine?.stop();
  waiting.clear();
  clearTimeout(timer);
  [localEpoch, isReady] = [0, false];
  engine = startEngine({
    ...callbacks,
    onMessage: (text) => onReply(receive(text)),
    onReady() {
      isReady = true;
      onReady();
    },
  });
}

/**
 * @template {keyof Commands} Type
 * @param {Type} type
 * @param {Commands[Type]["takes"]} [details]
 * @param {() => void} [onAnswer] runs when the reply comes, before `onReply` hears it
 * @returns {Promise<Omit<Reply, "answer"> & {answer?: Commands[Type]["gives"]}>}
 */
export function send(type, details = undefined, onAnswer = undefined) {
  keepCalendar();
  const id = ++lastId;
  engine?.send(JSON.stringify({ ...details, type, id }), now());
  return new Promise((resolve) => {
    waiting.set(id, (reply) => {
      onAnswer?.();
      resolve(/** @type {never} */ (reply));
    });
  });
}

function keepCalendar() {
  const date = new Date();
  const [epoch, utc_offset] = [date.getTime() - now(), -60_000 * date.getTimezoneOffset()];
  if (Math.abs(epoch + utc_offset - localEpoch) < DRIFT_MS) return;
  localEpoch = epoch + utc_offset;
  send("page.calendar", { epoch, utc_offset });
}

/** @param {string} text */
function receive(text) {
  /** @type {Reply} */
  const reply = JSON.parse(text);
  if (reply.wake !== undefined) clearTimeout(timer);
  if (typeof reply.wake === "number") timer = setTimeout(send, reply.wake - now(), "wake");
  if (reply.id) {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  }
  return reply;
}
