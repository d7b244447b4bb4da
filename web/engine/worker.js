// Loads and runs the game's Python. Downloads happen here too: on the page's thread they freeze it.
// Strings that it posts are the game's, and objects are news for loader.js.
import "./wasm-gc.js";
import { loadPyodide } from "pyodide";
import { assetUrl, download, LoadError } from "./download.js";
import { stayAlive } from "./life.js";
import { sendReplies } from "./replies.js";
import { hasProvedGood, keepUnpacked, unpack } from "./unpack.js";

const WHEEL = `/tmp/${RUNTIME.wheel.name.replace(/\.xz$/, "")}`;
const INSTALL = `import micropip; await micropip.install("emfs:${WHEEL}")`;
// Once micropip has accepted a wheel on this device, Python can read it as it is.
const REUSE = `import sys; sys.path.insert(0, "${WHEEL}")`;
// The library's sitecustomize has switched the collector off for start-up.
const START = `
import gc
from nertz.page.app import App
app = App()
gc.freeze()
gc.enable()
app
`;

/** @type {(news: EngineNews) => void} */
const tell = postMessage;

/** @param {unknown} error */
function report(error) {
  console.error(error);
  const text = String(error).trim();
  // A Python error's text is its traceback: indented frames, and then the cause.
  const cause = text.replace(/^.*\n {2}File [^\n]*\n( [^\n]*\n)*/s, "");
  tell({
    error: error instanceof LoadError ? error.problem : { id: "load.failed", args: { cause } },
  });
}

/** @type {(file: RuntimeFile) => (bytes: number) => void} */
const progress = (file) => (bytes) => tell({ file: file.name, bytes });

/** @param {RequestCache} cache */
async function importGlue(cache) {
  // An import takes no cache option, so its cached copy is replaced first.
  if (cache === "reload")
    await download(RUNTIME.glue, cache, (chunk) => progress(RUNTIME.glue)(chunk.length));
  const glue = await import(assetUrl(RUNTIME.glue.name)).catch((error) => {
    throw new LoadError("load.script-failed", { file: RUNTIME.glue.name, cause: error.message });
  });
  return glue.default;
}

/** @param {ArrayBuffer} wasm */
function compile(wasm) {
  const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response).catch((error) => {
    throw new LoadError("load.compile", { file: RUNTIME.wasm.name, cause: error.message });
  });
}

/** @param {{cache: RequestCache, channel: string}} how */
async function start({ cache, channel }) {
  stayAlive(channel, () => tell({ alive: true }));
  /** @param {RuntimeFile} file */
  const contents = (file) => unpack(file, cache, progress(file));
  const [wheel, library, module, createPyodideModule] = await Promise.all([
    contents(RUNTIME.wheel),
    contents(RUNTIME.library),
    contents(RUNTIME.wasm).then(compile),
    importGlue(cache),
  ]);
  tell({ downloaded: true });
  // Pyodide takes addresses only, and would fetch them with no progress and no word of failure.
  // It asks for two: the library, and the WebAssembly, whose response then goes unread.
  const answer = new Response(library);
  self.fetch = async (url) => (String(url).endsWith(".zip") ? answer : new Response());
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(report);
    return { module, instance: await instantiating };
  };
  const pyodide = await loadPyodide({
    indexURL: assetUrl("."),
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
  });
  pyodide.FS.writeFile(WHEEL, new Uint8Array(wheel));
  const app = await pyodide.runPythonAsync(
    (hasProvedGood(RUNTIME.wheel) ? REUSE : INSTALL) + START,
  );
  keepUnpacked();
  listen(app.handle, app.afterwards, sendReplies(channel));
}

/**
 * @param {(text: string, now: number) => string} handle
 * @param {() => string | undefined} afterwards
 * @param {(text: string) => void} reply
 */
function listen(handle, afterwards, reply) {
  self.onmessage = ({ data }) => {
    try {
      reply(handle(data.text, data.now));
      const more = afterwards();
      if (more) reply(more);
    } catch (error) {
      report(error);
    }
  };
  tell({ ready: true });
}

self.onmessage = ({ data }) => start(data).catch(report);
self.onunhandledrejection = ({ reason }) => report(reason);
