// Runs a script of this folder in Pyodide, whose bytecode only Pyodide's own Python can write.
// Usage: node run.mjs SCRIPT NAME=PATH...  Each path appears as /NAME; `wasm`, `glue` and
// `library` replace Pyodide's own files.
import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";

const [script, ...pairs] = process.argv.slice(2);
const { wasm, glue, library, ...paths } = Object.fromEntries(
  pairs.map((pair) => pair.split(/=(.*)/s)),
);
paths.scripts = fileURLToPath(new URL(".", import.meta.url));

const shipped = wasm && {
  indexURL: dirname(wasm),
  createPyodideModule: (await import(pathToFileURL(glue).href)).default,
  stdLibURL: library,
  lockFileURL: fileURLToPath(
    new URL("../../node_modules/pyodide/pyodide-lock.json", import.meta.url),
  ),
};
const pyodide = await loadPyodide({
  ...shipped,
  // A fixed hash seed keeps the bytecode the same from one build to the next. Tracebacks can do
  // without columns, which are a fifth of it.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
for (const [name, path] of Object.entries(paths)) {
  if (statSync(path).isDirectory()) {
    pyodide.FS.mkdir(`/${name}`);
    pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: path }, `/${name}`);
  } else {
    pyodide.FS.writeFile(`/${name}`, readFileSync(path));
  }
}
try {
  await pyodide.runPythonAsync(`
    import sys
    sys.path.append("/scripts")
    import ${script}
    await ${script}.main()`);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
