// Sets the site up to work offline. sw.js does the rest.

import { bestLanguage, linkedLanguage, storedLanguage } from "../locales/choice.js";
import { language } from "../locales/words.js";
import { findSnapshot } from "./snapshot.js";

async function prepareNextStart() {
  const worker = new URL(`assets/${WORKER}`, location.href).href;
  if (await findSnapshot(worker)) return;
  new Worker(worker, { type: "module" }).postMessage("make a snapshot");
}

/** Call once the engine is ready. It never throws: where it is refused, the game plays online. */
export async function goOffline() {
  addEventListener("worded", goOffline); // Only the languages in use are stored.
  try {
    const build = document.querySelector("meta[name=build]")?.getAttribute("content");
    navigator.serviceWorker.controller?.postMessage(build);
    // A link's language is for this visit alone, so the player's own is kept beside it.
    const own = linkedLanguage() ? bestLanguage(storedLanguage()) : language();
    const script = `sw.js?lang=${[...new Set([own, language()])]}`;
    if (await navigator.serviceWorker.register(script)) await prepareNextStart();
  } catch (error) {
    console.info("Nertz will not work offline here:", error);
  }
}

/**
 * Asks the browser not to clear the site's storage when it wants room. Call once there is something
 * worth keeping. Firefox would put the question to the player in mid-game, so it is not asked.
 */
export function keepStorage() {
  if (/Firefox\//.test(navigator.userAgent)) return;
  // Plain HTTP has no storage manager, and a sandboxed frame's refuses.
  navigator.storage?.persist().catch((error) => console.info("Storage may be cleared:", error));
}
