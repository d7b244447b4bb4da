// The page's side of the Python engine: loads it into a worker and passes texts both ways.
import { assetUrl, download, downloaded, downloadWasm } from "./runtime/download.js";

/** How long loading may go without a sign of life. */
const PATIENCE_MS = 25_000;
/** The part of the progress bar that is left for starting Python. */
const STARTING_SHARE = 0.05;

/** After a failed load the browser's cache may hold a bad copy, so the next one goes past it. */
let distrustCache = false;

/**
 * Starts the engine. After `onError` or `stop`, nothing more is heard from it.
 * @param {object} listeners
 * @param {(fraction: number) => void} listeners.onProgress
 * @param {() => void} listeners.onReady
 * @param {(text: string) => void} listeners.onMessage
 * @param {(message: string) => void} listeners.onError
 * @returns {{send(text: string): void, stop(): void}} texts sent early wait their turn
 */
export function startEngine({ onProgress, onReady, onMessage, onError }) {
  const files = [RUNTIME.wasm, RUNTIME.library, RUNTIME.wheel];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const missing = new Map(files.map((file) => [file, file.size]));
  const aborter = new AbortController();
  /** @type {RequestInit} */
  const options = { signal: aborter.signal, cache: distrustCache ? "reload" : "default" };
  /** @type {Worker | undefined} */
  let worker;
  /** @type {string[]} */
  const early = [];
  let ready = false;
  let percent = 0;
  let watchdog = setTimeout(giveUp, PATIENCE_MS);

  function stop() {
    aborter.abort();
    clearTimeout(watchdog);
    worker?.terminate();
  }

  /** @param {string} message */
  function fail(message) {
    if (aborter.signal.aborted) return;
    distrustCache = !ready;
    stop();
    onError(message);
  }

  function giveUp() {
    const stalled = files.find((file) => missing.get(file))?.name;
    if (stalled) fail(`The download of ${stalled} has stalled.`);
    else fail(`The engine did not start: ${RUNTIME.worker} has stalled.`);
  }

  /** @type {(file: RuntimeFile) => (chunk: Uint8Array) => void} */
  const counter = (file) => (chunk) => {
    if (aborter.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, PATIENCE_MS);
    missing.set(file, (missing.get(file) ?? 0) - chunk.length);
    const left = [...missing.values()].reduce((sum, bytes) => sum + bytes) / total;
    const now = Math.floor(100 * (1 - left) * (1 - STARTING_SHARE));
    if (now > percent) onProgress(now / 100);
    percent = now;
  };

  /** @param {MessageEvent<string | {error?: string}>} event */
  function receive({ data }) {
    if (aborter.signal.aborted) return;
    if (typeof data === "string") return onMessage(data);
    if (data.error)
      return fail(`The engine ${ready ? "failed" : "could not start"}: ${data.error}`);
    clearTimeout(watchdog);
    ready = true;
    distrustCache = false;
    for (const text of early) worker?.postMessage(text);
    onProgress(1);
    onReady();
  }

  async function startWorker() {
    const url = assetUrl(RUNTIME.worker);
    // A worker takes no cache option, so its copy is replaced first. If that fails, so will it.
    if (distrustCache) await Promise.allSettled([fetch(url, options).then((sent) => sent.blob())]);
    aborter.signal.throwIfAborted();
    worker = new Worker(url, { type: "module" });
    worker.onmessage = receive;
    worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message ?? "it could not be loaded";
      fail(`The engine's script ${RUNTIME.worker} failed: ${cause}.`);
    };
    return worker;
  }

  async function load() {
    const [started, [wasm, module], library, wheel] = await Promise.all([
      startWorker(),
      downloadWasm(RUNTIME.wasm, options, counter(RUNTIME.wasm)),
      download(RUNTIME.library, options, counter(RUNTIME.library)),
      download(RUNTIME.wheel, options, counter(RUNTIME.wheel)),
    ]);
    started.postMessage({ module, library, wheel, wheelName: RUNTIME.wheel.name });
    downloaded.set(assetUrl(RUNTIME.wasm.name), wasm);
    downloaded.set(assetUrl(RUNTIME.library.name), library);
    downloaded.set(assetUrl(RUNTIME.wheel.name), wheel);
  }

  load().catch((error) => fail(error.message));
  return {
    send(text) {
      if (ready) worker?.postMessage(text);
      else early.push(text);
    },
    stop,
  };
}
