// Reads and writes as much of WebAssembly's binary format as prune.mjs needs.

export const SECTION = { global: 6, export: 7, element: 9, code: 10, data: 11, dataCount: 12 };
export const FUNCTION_KIND = 0;
export const OP = {
  unreachable: 0x00,
  end: 0x0b,
  branchTable: 0x0e,
  call: 0x10,
  callIndirect: 0x11,
  typedSelect: 0x1c,
  firstLoad: 0x28,
  lastStore: 0x3e,
  i32Const: 0x41,
  f32Const: 0x43,
  f64Const: 0x44,
  extended: 0xfc,
};

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** @returns {number} from LEB128, the format's form for numbers, taken to have no sign */
  number() {
    const byte = this.byte();
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  /** @param {number} size */
  take(size) {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** Returns bytes that follow their count. */
  sized() {
    return this.take(this.number());
  }

  /**
   * Returns items that follow their count.
   * @template Item
   * @param {(reader: Reader) => Item} read
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  /** Returns the constant that follows a global's type, or a segment's mode. @param {number} skip */
  constantAfter(skip) {
    if (this.take(skip + 1)[skip] !== OP.i32Const) throw new Error("Expected a constant");
    const value = this.number();
    this.take(1);
    return value;
  }
}

/** @type {(value: number, limit?: number) => number[]} The limit is 64 where there is a sign. */
export const number = (value, limit = 128) =>
  value < limit ? [value] : [128 | (value & 127), ...number(value >> 7, limit)];

/** @param {(Uint8Array | number[])[]} parts */
export const joined = (parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** @param {Uint8Array | number[]} bytes */
export const sized = (bytes) => joined([number(bytes.length), bytes]);

/** @param {Uint8Array[]} items */
export const list = (items) => joined([number(items.length), ...items]);

/** Returns each section's contents by its id, in the file's order. @param {Buffer} wasm */
export function readSections(wasm) {
  const reader = new Reader(wasm.subarray(8));
  /** @type {Map<number, Buffer>} */
  const sections = new Map();
  while (!reader.isDone) sections.set(reader.byte(), reader.sized());
  return sections;
}

/** @param {Map<number, Buffer>} sections */
export const writeSections = (sections) =>
  joined([
    Buffer.from("\0asm\x01\0\0\0"),
    ...[...sections].flatMap(([id, contents]) => [[id], sized(contents)]),
  ]);

/** Blocks, branches, variables, tables, the memory's size, integers and null. */
const TAKES_A_NUMBER = new Set(Buffer.from("020304060708090c0d18202122232425263f404142d0", "hex"));
/** How many numbers follow each extended instruction: conversions, then those for blocks of memory and tables. */
const EXTENDED_TAKES = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];
/** Other ways to name a function, and instructions that this cannot step over. */
const isUnknown = (/** @type {number} */ op) => op > 0xd1 || [0x12, 0x14, 0x15, 0x1f].includes(op);

/** Returns the functions that a function calls by their index. @param {Buffer} body */
export function callsIn(body) {
  const code = new Reader(body);
  /** @param {number} count */
  const numbers = (count) => Array.from({ length: count }, () => code.number());
  const calls = [];
  numbers(2 * code.number()); // the local variables
  while (!code.isDone) {
    const op = code.byte();
    if (op === OP.call) calls.push(code.number());
    else if (TAKES_A_NUMBER.has(op)) code.number();
    else if (op === OP.callIndirect || (op >= OP.firstLoad && op <= OP.lastStore)) numbers(2);
    else if (op === OP.branchTable) numbers(code.number() + 1);
    else if (op === OP.typedSelect) numbers(code.number());
    else if (op === OP.f32Const) code.take(4);
    else if (op === OP.f64Const) code.take(8);
    else if (op === OP.extended) numbers(EXTENDED_TAKES[code.number()]);
    else if (isUnknown(op)) throw new Error(`The WebAssembly has a new instruction, ${op}`);
  }
  return calls;
}
