// Starts the engine before the page is parsed and styled. loader.js takes it over.

import { spawn } from "./spawn.js";

try {
  if (!document.documentElement.dataset.broken) globalThis.earlyEngine = spawn("default");
} catch {
  // loader.js tries again, and has the words to say why it cannot.
}
// If nothing has taken it over by then, the page's scripts have failed.
addEventListener("DOMContentLoaded", () => globalThis.earlyEngine?.worker.terminate());
