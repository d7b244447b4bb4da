// Runs the game's Python. Strings are the game's; objects are for engine.js.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const START = `
import gc
gc.disable()  # Start-up makes many objects and no garbage worth finding.
import micropip
await micropip.install("emfs:" + wheel)
from nertz.app import App
app = App()
gc.freeze()
gc.enable()
app
`;

/** @param {unknown} error */
function report(error) {
  console.error(error);
  const text = String(error instanceof Error ? error.message : error).trim();
  // A Python error's message is its traceback: indented frames, and then the cause.
  postMessage({ error: text.replace(/^Traceback.*\n {2}File [^\n]*\n( [^\n]*\n)*/s, "") });
}

/**
 * @param {object} files what the page has downloaded
 * @param {WebAssembly.Module} files.module
 * @param {Uint8Array<ArrayBuffer>} files.library
 * @param {Uint8Array<ArrayBuffer>} files.wheel
 * @param {string} files.wheelName
 */
async function start({ module, library, wheel, wheelName }) {
  // Pyodide takes addresses only, and would fetch them with no progress and no word of failure.
  // It asks for two: the library, and the WebAssembly, whose response then goes unread.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(report);
    return { module, instance: await instantiating };
  };
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
  });
  pyodide.FS.writeFile(`/tmp/${wheelName}`, wheel);
  pyodide.globals.set("wheel", `/tmp/${wheelName}`);
  const { handle, afterwards } = await pyodide.runPythonAsync(START);
  self.onmessage = ({ data }) => {
    try {
      postMessage(handle(data));
      const more = afterwards();
      if (more) postMessage(more);
    } catch (error) {
      report(error);
    }
  };
  postMessage({});
}

self.onmessage = ({ data }) => start(data).catch(report);
self.onunhandledrejection = ({ reason }) => report(reason);
