// Starts the engine before the page is parsed and styled. loader.js takes it over.

import { spawn } from "./spawn.js";

try {
  if (!document.documentElement.dataset.broken) globalThis.earlyEngine = spawn("default");
} catch {
  // loader.js tries again, and has the words to say why it cannot.
}
// sw.js says so if it has served this page with relays in its policy that the host no longer names.
try {
  navigator.serviceWorker.onmessage = ({ data }) => data === "new policy" && location.reload();
} catch {
  // Plain HTTP has no service worker, and a sandboxed frame may not ask for it.
}
// If nothing has taken it over by then, the page's scripts have failed.
addEventListener("DOMContentLoaded", () => globalThis.earlyEngine?.worker.terminate());
