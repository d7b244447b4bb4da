// Starts the engine's Worker. It imports nothing, so that early.js can use it.

/**
 * @param {RequestCache} cache
 * @returns {Spawned}
 */
export function spawn(cache) {
  const worker = new Worker(`assets/${WORKER}`, { type: "module" });
  const channel = `nertz ${crypto.getRandomValues(new BigUint64Array(2))}`;
  /** @type {Spawned["unheard"]} */
  const unheard = [];
  worker.onmessage = (event) => unheard.push(event);
  worker.onerror = (event) => {
    event.preventDefault();
    unheard.push(event);
  };
  worker.postMessage({ cache, channel });
  return { worker, channel, unheard };
}
