// Writes the site. tools/site.py calls this with a JSON file that says from what, and where to.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  addAsset,
  assets,
  bundling,
  copyAsset,
  integrityOf,
  NODE_MODULES,
  shortHash,
  singleFile,
} from "./assets.mjs";
import { Language } from "./catalogue.mjs";
import { helpTopics, rulesPages, rulesPath } from "./guide.mjs";
import { gameListing, listingTags, rulesListing } from "./listing.mjs";
import { addIcon, addManifest } from "./manifest.mjs";
import { marked, withIncludes } from "./markup.mjs";
import { page } from "./pages.mjs";
import { previewPicture } from "./preview.mjs";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { web, out, site, runtime, constants, alwaysFramed } = job;
/** What follows a folder in a link. Hosts that frame games, such as itch.io, serve no folders. */
const indexPage = alwaysFramed ? "index.html" : "";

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
const languages = Language.all(web);
/** The language of each asset that only some visitors need. @type {Record<string, string>} */
const SPOKEN_IN = {};

/** @param {Language} language */
function addLanguage(language) {
  const { code, name } = language;
  const words = addAsset(`words.${code}.js`, language.script());
  const help = addAsset(`help.${code}.html`, helpTopics(language, indexPage));
  const manifest = addManifest(language);
  for (const file of [words, help, manifest]) SPOKEN_IN[`assets/${file}`] = code;
  return {
    name,
    words: `assets/${words}`,
    manifest: `assets/${manifest}`,
    help: { address: `assets/${help}`, integrity: integrityOf(help) },
  };
}

/** @type {(html: string, tags: string[]) => string} */
const withHead = (html, tags) => html.replace("</head>", (end) => [...tags, end].join("\n"));

const LANGUAGES = Object.fromEntries(languages.map((each) => [each.code, addLanguage(each)]));
/** @type {Record<string, string>} */
const PAGES = {};
for (const name of readdirSync(web).sort()) {
  if (!name.endsWith(".html")) continue;
  let html = marked(withIncludes(web, name), english);
  if (alwaysFramed && name === "index.html") {
    html = html.replace("<script", '<script src="embed/always-framed.js"></script>\n<script');
  }
  PAGES[name] = await page(web, html, { ...constants, RUNTIME, WORKER, LANGUAGES });
}
const rules = await rulesPages(languages, indexPage);
/** @type {Record<string, string>} */
const RULES = {};
for (const { language, html } of rules) {
  const copy = `assets/${addAsset(`rules.${language.code}.html`, html)}`;
  RULES[rulesPath(language)] = copy;
  SPOKEN_IN[copy] = language.code;
}
const touchIcon = addIcon(web, 192);
const ASSETS = [...assets.keys()].sort().map((name) => [`assets/${name}`, integrityOf(name)]);

// The game needs none of what is added from here on, so the offline store does without it.
const picture = `assets/${addAsset("preview.png", await previewPicture(web))}`;
const translations = Object.fromEntries(languages.map((each) => [each.code, rulesPath(each)]));
for (const { language, html } of rules) {
  const folder = join(out, rulesPath(language));
  const tags = listingTags(site, picture, rulesListing(language, translations));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), withHead(html, tags));
}

const BUILD = shortHash(JSON.stringify(PAGES));
PAGES["index.html"] = withHead(PAGES["index.html"], [
  ...listingTags(site, picture, gameListing(english, Object.keys(LANGUAGES))),
  `<link rel="apple-touch-icon" href="assets/${touchIcon}">`,
  `<meta name="build" content="${BUILD}">`,
]);

mkdirSync(join(out, "assets"));
for (const [name, data] of assets) writeFileSync(join(out, "assets", name), data);
for (const [name, html] of Object.entries(PAGES)) writeFileSync(join(out, name), html);

PAGES["licences.txt"] = readFileSync(join(out, "licences.txt"), "utf8");
const serviceWorker = bundling(join(web, "sw.js"), { ASSETS, SPOKEN_IN, BUILD, PAGES, RULES });
writeFileSync(join(out, "sw.js"), singleFile({ ...serviceWorker, format: "iife" }));
