// Takes out of Pyodide's WebAssembly what the game never runs, two fifths of it: SQLite, codecs
// for East Asian encodings, Python's own test modules and the like. Nothing that stays is moved.
import { createHash } from "node:crypto";
import {
  callsIn,
  FUNCTION_KIND,
  joined,
  list,
  number,
  OP,
  Reader,
  readSections,
  SECTION,
  sized,
  writeSections,
} from "./wasm.mjs";

/**
 * The linker keeps each module's and library's functions together. These runs of them go, from the
 * first export named up to the second.
 */
const UNUSED_CODE = [
  ["PyInit__ctypes", "PyInit_zlib"],
  ["PyInit__hmac", "PyInit_array"],
  ["PyInit__csv", "PyInit__heapq"],
  ["PyInit__lsprof", "PyInit__random"],
  ["PyInit__remote_debugging", "PyInit__struct"],
  ["PyInit__zoneinfo", "PyInit_math"],
  ["PyInit_cmath", "PyInit_binascii"],
  ["PyInit_pyexpat", "PyInit_unicodedata"],
  ["PyInit_mmap", "PyInit_select"],
  ["PyInit__socket", "PyInit_atexit"],
  ["ffi_prep_cif", "emscripten_GetProcAddress"], // libffi, liblzma, SQLite and Zstandard
];

/** Tables have no names in the file, so these addresses hold only for the one with this hash. */
const UNUSED_DATA_OF = "e14d49ceca9b";
const UNUSED_DATA = {
  "the East Asian codecs": [801_000, 1_389_000],
  "the names of characters, so unicodedata and \\N{...} know none": [1_574_000, 2_020_320],
  iconv: [2_827_936, 2_962_398],
  "C++'s printing of floats": [3_017_216, 3_122_144],
};

/** A body with no variables, which traps. */
const TRAP = [0, OP.unreachable, OP.end];
/** How many slots on each side say whose a slot of the function table is. */
const NEIGHBOURS = 7;

/**
 * Returns the functions that can still be called through a pointer. Identical functions have been
 * merged, so a module that stays may point into a run that goes. But the table's slots are in the
 * linker's order too, so a slot is a run's own only if most of its neighbours point there as well.
 * @param {number[]} table
 * @param {(index: number) => unknown} unusedRun the one that a function is in, if any
 */
function pointedAt(table, unusedRun) {
  const runs = table.map(unusedRun);
  return table.filter((_, slot) => {
    const near = runs.slice(Math.max(0, slot - NEIGHBOURS), slot + NEIGHBOURS + 1);
    return !runs[slot] || near.filter((run) => run === runs[slot]).length <= NEIGHBOURS;
  });
}

/**
 * Turns every function that the roots cannot reach into a trap.
 * @param {Buffer[]} bodies
 * @param {number} first the first one's index; the imports come before it
 * @param {number[]} roots
 */
function codeSection(bodies, first, roots) {
  const reached = new Set(roots);
  for (const index of reached) {
    if (index >= first) for (const called of callsIn(bodies[index - first])) reached.add(called);
  }
  return list(bodies.map((body, at) => sized(reached.has(first + at) ? body : TRAP)));
}

/**
 * Shortens Python's list of built-in modules, so that one that has gone is an ImportError.
 * @param {Buffer} memory
 * @param {number} start of the list, in which each entry points to a name and to a function
 * @param {(name: string) => boolean} stays
 */
function unlistModules(memory, start, stays) {
  let end = start;
  for (let at = start; memory.readUInt32LE(at); at += 8) {
    const name = memory.readUInt32LE(at);
    if (stays(memory.toString("ascii", name, memory.indexOf(0, name))))
      end += memory.copy(memory, end, at, at + 8);
  }
  memory.fill(0, end, end + 8);
}

/** @param {Reader} section */
function readMemory(section) {
  const segments = section.list((each) => ({ at: each.constantAfter(1), bytes: each.sized() }));
  const memory = Buffer.alloc(Math.max(...segments.map(({ at, bytes }) => at + bytes.length)));
  for (const { at, bytes } of segments) bytes.copy(memory, at);
  return memory;
}

/** New memory is all zeros, so long runs of them are left out. @param {Buffer} memory */
function segmentsOf(memory) {
  const runs = [...memory.toString("latin1").matchAll(/[^\0].*?(?=\0{256}|$)/gs)];
  return runs.map(({ index, 0: run }) =>
    joined([[0, OP.i32Const, ...number(index, 64), OP.end], sized(Buffer.from(run, "latin1"))]),
  );
}

/**
 * @param {Buffer} wasm
 * @param {Set<string>} unusedExports
 */
export function pruned(wasm, unusedExports) {
  if (!createHash("sha256").update(wasm).digest("hex").startsWith(UNUSED_DATA_OF))
    throw new Error("Pyodide has changed: find UNUSED_CODE and UNUSED_DATA in it anew");
  const sections = readSections(wasm);
  /** @param {number} id */
  const section = (id) => new Reader(/** @type {Buffer} */ (sections.get(id)));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  /** @param {string} wanted */
  const imported = (wanted) => imports.filter(({ kind }) => kind === wanted).length;

  const all = section(SECTION.export).list((each) => ({
    name: each.sized().toString(),
    kind: each.byte(),
    index: each.number(),
  }));
  const exports = all.filter(({ name }) => !unusedExports.has(name));
  const indexOf = Object.fromEntries(all.map(({ name, index }) => [name, index]));
  /** @param {number} index a function's */
  const unusedRun = (index) =>
    UNUSED_CODE.find(([from, to]) => index >= indexOf[from] && index < indexOf[to]);

  const [table] = section(SECTION.element).list((each) => {
    each.constantAfter(1);
    return each.list(() => each.number());
  });
  const functions = exports.filter(({ kind }) => kind === FUNCTION_KIND);
  const roots = [...functions.map(({ index }) => index), ...pointedAt(table, unusedRun)];
  const bodies = section(SECTION.code).list((each) => each.sized());

  const memory = readMemory(section(SECTION.data));
  for (const [from, to] of Object.values(UNUSED_DATA)) memory.fill(0, from, to);
  const addresses = section(SECTION.global).list((each) => each.constantAfter(2));
  const modules = memory.readUInt32LE(addresses[indexOf.PyImport_Inittab - imported("global")]);
  unlistModules(memory, modules, (name) => !unusedRun(indexOf[`PyInit_${name}`]));
  const segments = segmentsOf(memory);

  const entries = exports.map(({ name, kind, index }) =>
    joined([sized(Buffer.from(name)), [kind], number(index)]),
  );
  sections.set(SECTION.export, list(entries));
  sections.set(SECTION.code, codeSection(bodies, imported("function"), roots));
  sections.set(SECTION.dataCount, Buffer.from(number(segments.length)));
  sections.set(SECTION.data, list(segments));
  return writeSections(sections);
}
