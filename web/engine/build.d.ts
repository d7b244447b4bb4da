// Constants that the build writes into the scripts; see tools/bundle/main.mjs.

interface RuntimeFile {
  name: string;
  size: number;
}

/** What the engine loads, by name in assets/. */
declare const RUNTIME: Record<"wasm" | "glue" | "library" | "wheel", RuntimeFile>;
declare const WORKER: string;
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

/** Each asset's address and integrity hash. */
declare const ASSETS: [string, string][];
/** The text of each file whose name has no hash. */
declare const PAGES: Record<string, string>;
/** The asset that holds each rules page, by the page's path. */
declare const RULES: Record<string, string>;
declare const BUILD: string;

interface LoadProblem {
  id: keyof typeof import("../locales/en.json");
  args?: Record<string, unknown>;
}

/** A Worker that has been told to start, and what it has said with nobody listening yet. */
interface Spawned {
  worker: Worker;
  channel: string;
  unheard: (MessageEvent | ErrorEvent)[];
}
declare var earlyEngine: Spawned | undefined;

/** What worker.js tells loader.js, besides the game's own texts. */
type EngineNews = { file: string; bytes: number } | { alive: true } | { downloaded: true } | { ready: true } | { error: LoadProblem };
