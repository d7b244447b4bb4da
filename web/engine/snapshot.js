// The stored copy of Python's memory with the game imported, from which a return visit starts.
// worker.js makes it and uses it.

import { findInStore, openStore } from "./store.js";

/** A snapshot points at functions whose order may change with the browser's features. */
const MADE_BY = { "Made-By": encodeURIComponent(navigator.userAgent) };

/** @param {string} worker the address of its script, whose hash covers all that it loads */
const keyOf = (worker) => `${worker}?snapshot`;
/** @param {string} worker */
const rootOf = (worker) => new URL("..", worker).href;

/** @param {string} worker */
export async function findSnapshot(worker) {
  const found = await findInStore(rootOf(worker), keyOf(worker));
  return found?.headers.get("Made-By") === MADE_BY["Made-By"] ? found : undefined;
}

/**
 * @param {string} worker
 * @param {Uint8Array} memory
 */
export async function keepSnapshot(worker, memory) {
  const store = await openStore(rootOf(worker));
  // The end of it is unused, and new memory is all zeros anyway.
  const used = memory.slice(0, memory.findLastIndex(Boolean) + 1);
  await store.put(keyOf(worker), new Response(used, { headers: MADE_BY }));
}

/** @param {string} worker */
export async function dropSnapshot(worker) {
  const store = await openStore(rootOf(worker));
  await store.delete(keyOf(worker));
}
