// Writes the site. tools/site.py calls this with a JSON file that says from what, and where to.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  addAsset,
  assets,
  bundling,
  copyAsset,
  NODE_MODULES,
  shortHash,
  singleFile,
} from "./assets.mjs";
import { addIcon } from "./manifest.mjs";
import { page } from "./pages.mjs";

const { web, out, library, wheel, headers } = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** @param {string} path */
const download = (path) => ({ name: copyAsset(path), size: statSync(path).size });

const lock = JSON.parse(readFileSync(join(NODE_MODULES, "pyodide/pyodide-lock.json"), "utf8"));
const worker = singleFile({
  ...bundling(join(web, "worker.js"), { PYODIDE_LOCK: { info: lock.info, packages: {} } }),
  external: ["node:*", "ws"],
  // Pyodide tells its classes apart by name.
  minify: false,
  minifyWhitespace: true,
  logLevel: "error",
});
const RUNTIME = {
  worker: addAsset("worker.js", worker),
  wasm: download(join(NODE_MODULES, "pyodide/pyodide.asm.wasm")),
  library: download(library),
  wheel: download(wheel),
};

/** @type {Record<string, string>} */
const PAGES = {};
for (const name of readdirSync(web).sort()) {
  if (name.endsWith(".html")) PAGES[name] = await page(web, name, { RUNTIME });
}
const BUILD = shortHash(JSON.stringify(PAGES));
PAGES["index.html"] = PAGES["index.html"].replace(
  "</head>",
  `<link rel="apple-touch-icon" href="assets/${addIcon(web, 192)}">
<meta name="build" content="${BUILD}">
</head>`,
);

mkdirSync(join(out, "assets"));
for (const [name, data] of assets) writeFileSync(join(out, "assets", name), data);
for (const [name, html] of Object.entries(PAGES)) writeFileSync(join(out, name), html);

const ASSETS = [...assets.keys()].sort().map((name) => {
  const data = readFileSync(join(out, "assets", name));
  return [`assets/${name}`, `sha256-${createHash("sha256").update(data).digest("base64")}`];
});
PAGES["licences.txt"] = readFileSync(join(out, "licences.txt"), "utf8");
const serviceWorker = bundling(join(web, "sw.js"), { ASSETS, BUILD, PAGES, HEADERS: headers });
writeFileSync(join(out, "sw.js"), singleFile({ ...serviceWorker, format: "iife" }));
