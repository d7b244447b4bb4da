// Sets the site up to work offline. sw.js does the rest.
import { downloaded } from "./runtime/download.js";
import { openStore } from "./runtime/store.js";

/** Call once the engine is ready. It never throws: where it is refused, the game plays online. */
export async function goOffline() {
  const files = [...downloaded];
  downloaded.clear();
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) {
      workers.controller.postMessage(
        document.querySelector("meta[name=build]")?.getAttribute("content"),
      );
    } else {
      // The HTTP cache may not have kept files this large, and they should be fetched only once.
      const store = await openStore(new URL(".", location.href).href);
      for (const [url, bytes] of files) await store.put(url, new Response(bytes));
    }
    await workers.register("sw.js");
  } catch (error) {
    console.info("Nertz will not work offline here:", error);
  }
}
