// Keeps the screen on.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * The browser lets go when the page is hidden, and may refuse, as it does in most frames.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  isWanted = wanted && !document.hidden;
  if (isWanted) lock ??= navigator.wakeLock?.request().catch(() => undefined);
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** Safari refuses a page's first lock unless it is asked for during a tap or a key press. */
async function askAgain() {
  const asked = lock;
  const held = await asked;
  if (lock !== asked || (held && !held.released)) return;
  lock = undefined;
  keepAwake(isWanted);
}

for (const type of ["pointerup", "keydown"]) addEventListener(type, askAgain);
