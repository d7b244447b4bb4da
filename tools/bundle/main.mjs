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
import { Language } from "./catalogue.mjs";
import { addIcon, addManifest } from "./manifest.mjs";
import { marked, withIncludes } from "./markup.mjs";
import { page } from "./pages.mjs";

const { web, out, runtime, constants } = JSON.parse(readFileSync(process.argv[2], "utf8"));

const RUNTIME = Object.fromEntries(
  Object.entries(runtime).map(([role, path]) => [
    role,
    { name: copyAsset(path), size: statSync(path).size },
  ]),
);
const { info } = JSON.parse(readFileSync(join(NODE_MODULES, "pyodide/pyodide-lock.json"), "utf8"));
const worker = bundling(join(web, "engine/worker.js"), {
  RUNTIME,
  PYODIDE_LOCK: { info, packages: {} },
});
const WORKER = addAsset("worker.js", singleFile({ ...worker, external: ["node:*", "ws"] }));

const english = new Language(web, "en");
const LANGUAGES = Object.fromEntries(
  Language.all(web).map((language) => [
    language.code,
    {
      name: language.word("language.name"),
      words: `assets/${addAsset(`words.${language.code}.js`, language.script())}`,
      manifest: `assets/${addManifest(language)}`,
    },
  ]),
);

/** @type {Record<string, string>} */
const PAGES = {};
for (const name of readdirSync(web).sort()) {
  if (!name.endsWith(".html")) continue;
  const html = marked(withIncludes(web, name), english);
  PAGES[name] = await page(web, html, { ...constants, RUNTIME, WORKER, LANGUAGES });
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
const serviceWorker = bundling(join(web, "sw.js"), { ASSETS, BUILD, PAGES });
writeFileSync(join(out, "sw.js"), singleFile({ ...serviceWorker, format: "iife" }));
