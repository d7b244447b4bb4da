// Constants that the build writes into the scripts; see tools/bundle/main.mjs.

interface RuntimeFile {
  name: string;
  size: number;
}

/** What the engine loads, by name in assets/. */
declare const RUNTIME: {
  worker: string;
  wasm: RuntimeFile;
  library: RuntimeFile;
  wheel: RuntimeFile;
};
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

/** Each asset's address and integrity hash. */
declare const ASSETS: [string, string][];
/** The text of each file whose name has no hash. */
declare const PAGES: Record<string, string>;
declare const HEADERS: Record<string, string>;
declare const BUILD: string;

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
