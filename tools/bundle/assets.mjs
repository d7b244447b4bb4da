// The site's assets/ folder, in which every name holds a hash of the file.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { LOWEST } from "./browsers.mjs";

export const NODE_MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));

/** @param {Uint8Array | string} data */
export const shortHash = (data) => createHash("sha256").update(data).digest("hex").slice(0, 12);

/** @type {Map<string, Uint8Array>} */
export const assets = new Map();

/**
 * Adds a file and returns its hashed name.
 * @param {string} name
 * @param {Uint8Array | string} data
 */
export function addAsset(name, data) {
  // In a wheel's name, only the build tag is free, and it must start with a digit.
  const hashed = name.includes(".whl")
    ? name.replace("-py3-", `-0${shortHash(data)}-py3-`)
    : name.replace(".", `-${shortHash(data)}.`);
  assets.set(hashed, Buffer.from(data));
  return hashed;
}

/** @param {string} name an asset's */
export const integrityOf = (name) =>
  `sha256-${createHash("sha256")
    .update(assets.get(name) ?? "")
    .digest("base64")}`;

/** @param {string} path */
export const copyAsset = (path) => addAsset(basename(path), readFileSync(path));

/**
 * esbuild's options for an entry point and the constants that web/engine/build.d.ts declares.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @returns {import("esbuild").BuildOptions & {write: false}}
 */
export function bundling(entry, constants = {}) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return {
    entryPoints: [entry],
    absWorkingDir: dirname(entry),
    nodePaths: [NODE_MODULES],
    define: Object.fromEntries(define),
    bundle: true,
    minify: true,
    format: "esm",
    target: Object.entries(LOWEST).map((browser) => browser.join("")),
    logLevel: "warning",
    write: false,
  };
}

/**
 * Bundles a script into one file.
 * @param {ReturnType<typeof bundling>} options
 */
export const singleFile = (options) => buildSync(options).outputFiles[0].contents;
