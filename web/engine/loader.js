// The page's side of the Python engine: starts its worker and passes texts both ways.

import { t } from "../locales/words.js";
import { watchLife } from "./life.js";
import { receiveReplies } from "./replies.js";
import { spawn } from "./spawn.js";

/** How long the download may go without a sign of life. */
const PATIENCE_MS = 25_000;
/** The part of the progress bar that is left for starting Python. */
const STARTING_SHARE = 0.05;

/**
 * After a failed load the browser's cache may hold a bad copy, so the next one goes past it.
 * @type {RequestCache}
 */
let cache = "default";

/**
 * Starts the engine. After `onError` or `stop`, nothing more is heard from it.
 * @param {object} listeners
 * @param {(fraction: number) => void} listeners.onProgress
 * @param {() => void} listeners.onReady
 * @param {(text: string) => void} listeners.onMessage
 * @param {(message: string) => void} listeners.onError
 * @returns {{send(text: string, now: number): void, stop(): void}} texts sent early wait their turn
 */
export function startEngine({ onProgress, onReady, onMessage, onError }) {
  const files = [RUNTIME.wasm, RUNTIME.library, RUNTIME.wheel];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const missing = new Map(files.map((file) => [file.name, file.size]));
  const aborter = new AbortController();
  let engine = globalThis.earlyEngine;
  globalThis.earlyEngine = undefined;
  /** @type {ReturnType<typeof receiveReplies> | undefined} */
  let replies;
  /** @type {{text: string, now: number}[]} */
  const early = [];
  let ready = false;
  let received = 0;
  let isDownloading = true;
  let watchdog = 0;

  /** Starting Python has no time limit: a slow phone may take long, and a death is seen anyway. */
  function waitAfresh() {
    clearTimeout(watchdog);
    // A hidden page may be frozen, and its download with it.
    if (isDownloading && !document.hidden) watchdog = setTimeout(giveUp, PATIENCE_MS);
  }

  function endDownload() {
    isDownloading = false;
    waitAfresh();
  }

  function stop() {
    aborter.abort();
    endDownload();
    engine?.worker.terminate();
    replies?.close();
  }

  /** @param {LoadProblem} problem */
  function fail({ id, args }) {
    if (aborter.signal.aborted) return;
    if (!ready) cache = "reload";
    stop();
    onError(t(id, args));
  }

  function giveUp() {
    const file = received ? files.find(({ name }) => missing.get(name)) : undefined;
    fail(file ? { id: "load.stalled", args: { file: file.name } } : { id: "load.stalled-engine" });
  }

  /**
   * @param {string} name
   * @param {number} bytes
   */
  function count(name, bytes) {
    waitAfresh();
    const left = missing.get(name);
    if (left === undefined) return;
    missing.set(name, left - bytes);
    received += bytes;
    onProgress((received / total) * (1 - STARTING_SHARE));
  }

  function begin() {
    ready = true;
    cache = "default";
    for (const message of early) engine?.worker.postMessage(message);
    onProgress(1);
    onReady();
  }

  /** @param {MessageEvent<string | EngineNews> | ErrorEvent} event */
  function receive(event) {
    if (aborter.signal.aborted || !engine) return;
    if (!("data" in event)) {
      event.preventDefault();
      return scriptFailed(event);
    }
    const { data } = event;
    if (typeof data === "string") replies?.fromWorker(data);
    else if ("bytes" in data) count(data.file, data.bytes);
    else if ("error" in data) fail(data.error);
    else if ("alive" in data) watchLife(engine.channel, () => fail({ id: "load.gone" }));
    else if ("downloaded" in data) endDownload();
    else begin();
  }

  async function load() {
    const { signal } = aborter;
    // A worker takes no cache option, so its cached copy is replaced first.
    if (cache === "reload") await (await fetch(`assets/${WORKER}`, { cache, signal })).blob();
    signal.throwIfAborted();
    engine ??= spawn(cache);
    replies = receiveReplies(engine.channel, onMessage);
    const { worker, unheard } = engine;
    worker.onmessage = receive;
    worker.onerror = receive;
    // Once the caller has set its own parts up, and before anything newer.
    queueMicrotask(() => unheard.forEach(receive));
  }

  /** @param {{message?: string}} cause */
  function scriptFailed({ message }) {
    fail({
      id: message ? "load.script-failed" : "load.script",
      args: { file: WORKER, cause: message },
    });
  }

  waitAfresh();
  document.addEventListener("visibilitychange", waitAfresh, { signal: aborter.signal });
  // screens/error/guard.js has found that the page itself cannot work, and says so.
  if (document.documentElement.dataset.broken) stop();
  else load().catch(scriptFailed);
  return {
    send(text, now) {
      if (ready) engine?.worker.postMessage({ text, now });
      else early.push({ text, now });
    },
    stop,
  };
}
