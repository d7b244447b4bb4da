// Writes one of Pyodide's two big files without what only extension modules would use. The game
// loads none, and linking for them is a tenth of the start-up. prune.mjs takes out more.
// Usage: node slim.mjs OUT/pyodide.asm.wasm, or OUT/pyodide.js
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { NODE_MODULES } from "./assets.mjs";
import { pruned } from "./prune.mjs";

/** How the script takes each export. */
const TAKING = /\w+=Module\["\w+"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;/g;
/** The declaration of all the variables that take one. */
const DECLARATION = /var ([\w,]+);(?=function assignWasmExports)/;
/** The table of all that any module might import from the script. */
const OFFERED = /(?<=var wasmImports=\{)[^}]+/;
/** How the script publishes each of its helpers, and notes its type for the linker. */
const PUBLISHING = /Module\["(\w+)"\]=\1;/g;
const TYPING = /\b_?(\w+)\.sig="\w*";/g;
/** The script is one function, whose body is most of the file. */
const FACTORY = /^([^{]+\{\}\)\{)(.*)(;return moduleRtn\}.*)$/s;

/** @param {string} name */
const read = (name) => readFileSync(join(NODE_MODULES, "pyodide", name));
const wasm = read("pyodide.asm.wasm");
const script = read("pyodide.asm.mjs").toString();

const module = new WebAssembly.Module(wasm);
const imported = WebAssembly.Module.imports(module).map(({ name }) => name);
const rest = script.replace(TAKING, "").replace(DECLARATION, "") + read("pyodide.mjs");
const mentioned = new Set([...imported, ...(rest.match(/\w+/g) ?? [])]);
const unused = new Set(
  WebAssembly.Module.exports(module)
    .map(({ name }) => name)
    .filter((name) => !mentioned.has(name) && !mentioned.has(`_${name}`)),
);

function slimScript() {
  /** @param {string} names */
  const used = (names) => names.split(",").filter((name) => !unused.has(name.slice(1)));
  /** @param {string} name */
  const isLinked = (name) => imported.includes(name) && !name.startsWith("emscripten_gl");
  const properties = new Set(rest.replace(PUBLISHING, "").match(/(?<=\.|\[")\w+/g));
  const slim = script
    .replace(TAKING, (taking, name) => (unused.has(name) ? "" : taking))
    .replace(DECLARATION, (_, names) => `var ${used(names)};`)
    .replace(OFFERED, (all) => `${all.split(",").filter((one) => isLinked(one.split(":")[0]))}`)
    .replace(PUBLISHING, (all, name) => (properties.has(name) ? all : ";"))
    .replace(TYPING, (all, name) => (isLinked(name) ? all : ";"))
    // WebGL's functions, which are gone, stay unlinked.
    .replace("if(entry.value==-1){", 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){')
    // Only extension modules look exports up by address, which needs an index of every function.
    .replace("updateGOT(origExports);", "functionsInTableMap=new WeakMap;")
    // A direct eval keeps names from being shortened, and the policy forbids it anyway.
    .replace(/\beval\(/g, "(0,eval)(");
  // esbuild drops unused declarations only at the top level.
  const [, head, body, tail] = /** @type {string[]} */ (FACTORY.exec(slim));
  const { code } = transformSync(body, { treeShaking: true });
  return transformSync(head + code + tail, { minify: true, format: "esm" }).code;
}

const out = process.argv[2];
writeFileSync(out, out.endsWith(".wasm") ? pruned(wasm, unused) : slimScript());
