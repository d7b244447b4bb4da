// Loads and runs the game's Python. Downloads happen here too: on the page's thread they freeze it.
// Strings that it posts are the game's, and objects are news for loader.js.
import "./wasm-gc.js";
import { loadPyodide } from "pyodide";
import { assetUrl, download, LoadError } from "./download.js";
import { stayAlive } from "./life.js";
import { sendReplies } from "./replies.js";
import { dropSnapshot, findSnapshot, keepSnapshot } from "./snapshot.js";
import { fillStore } from "./store.js";
import { hasProvedGood, keepUnpacked, unpack } from "./unpack.js";

const WHEEL = `/tmp/${RUNTIME.wheel.name.replace(/\.zlib$/, "")}`;
// Half of micropip's time would go on a checksum that it only notes down, and nothing reads.
const INSTALL = `
import micropip
micropip.wheelinfo._generate_package_hash = lambda wheel: ""
await micropip.install("emfs:${WHEEL}")`;
// Once micropip has accepted a wheel on this device, Python can read it as it is.
const REUSE = `import sys; sys.path.insert(0, "${WHEEL}")`;
const IMPORT_ALL = `
import gc, importlib, zipfile
for name in zipfile.ZipFile("${WHEEL}").namelist():
    if name.endswith(".pyc"):
        importlib.import_module(name[:-4].removesuffix("/__init__").replace("/", "."))
gc.collect()`;
const RESEED = "import random; random.seed()";
// The library's sitecustomize has switched the collector off for start-up.
const START = `
import gc
from nertz.app.main import App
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

/** @param {Response} wasm */
function compile(wasm) {
  const response = new Response(wasm.body, { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response).catch((error) => {
    throw new LoadError("load.compile", { file: RUNTIME.wasm.name, cause: error.message });
  });
}

/** @param {RequestCache} cache */
async function loadFiles(cache) {
  /** @param {RuntimeFile} file */
  const contents = (file) => unpack(file, cache, progress(file));
  const [module, library, wheel, createPyodideModule] = await Promise.all([
    contents(RUNTIME.wasm).then(compile),
    contents(RUNTIME.library).then((file) => file.arrayBuffer()),
    contents(RUNTIME.wheel).then((file) => file.arrayBuffer()),
    importGlue(cache),
  ]);
  return { module, library, wheel, createPyodideModule };
}

/**
 * @param {Awaited<ReturnType<typeof loadFiles>>} files
 * @param {Parameters<typeof loadPyodide>[0]} [options]
 */
async function startPython({ module, library, wheel, createPyodideModule }, options) {
  // Pyodide takes addresses only, and would fetch them with no progress and no word of failure.
  // It asks for two: the library, and the WebAssembly, whose response then goes unread.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(report);
    return { module, instance: await instantiating };
  };
  const pyodide = await loadPyodide({
    indexURL: assetUrl("."),
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
    ...options,
  });
  pyodide.FS.writeFile(WHEEL, new Uint8Array(wheel));
  return pyodide;
}

/** This Worker takes no command, so no visit's secret can get into the snapshot. */
async function makeSnapshot() {
  if (await findSnapshot(location.href)) return; // Another tab was first.
  const files = await loadFiles("default");
  if (!hasProvedGood(RUNTIME.wheel)) return;
  // The seed of Python's hashes cannot be renewed, so it is not random in the first place.
  const pyodide = await startPython(files, { _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(REUSE + IMPORT_ALL);
  await keepSnapshot(location.href, pyodide.makeMemorySnapshot());
}

/**
 * Returns the app, or nothing if the snapshot fails. Pyodide's interface to it is private.
 * @param {Parameters<typeof startPython>[0]} files
 * @param {ArrayBuffer} snapshot
 */
async function startFromSnapshot(files, snapshot) {
  try {
    return (await startPython(files, { _loadSnapshot: snapshot })).runPython(RESEED + START);
  } catch (error) {
    console.info("The snapshot could not be used:", error);
    await dropSnapshot(location.href);
  }
}

/** @param {Parameters<typeof startPython>[0]} files */
async function startAfresh(files) {
  const pyodide = await startPython(files);
  return pyodide.runPythonAsync((hasProvedGood(RUNTIME.wheel) ? REUSE : INSTALL) + START);
}

/** @param {{cache: RequestCache, channel: string}} how */
async function start({ cache, channel }) {
  stayAlive(channel, () => tell({ alive: true }));
  // After a failure nothing that is stored is trusted.
  const finding = (cache === "reload" ? dropSnapshot : findSnapshot)(location.href);
  const reading = finding.then((found) => found?.arrayBuffer()).catch(() => undefined);
  const [files, snapshot] = await Promise.all([loadFiles(cache), reading]);
  tell({ downloaded: true });
  const app =
    (snapshot && (await startFromSnapshot(files, snapshot))) || (await startAfresh(files));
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

self.onmessage = ({ data }) =>
  data === "make a snapshot"
    ? fillStore(assetUrl(".."), makeSnapshot).catch(console.info).finally(close)
    : start(data).catch(report);
self.onunhandledrejection = ({ reason }) => report(reason);
