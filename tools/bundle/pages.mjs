// Turns an HTML file of web/ into a page of the site, adding what it refers to to the assets.
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { addAsset, assets, bundling, copyAsset, singleFile } from "./assets.mjs";
import { Language } from "./catalogue.mjs";
import { fonts } from "./fonts.mjs";
import { marked } from "./markup.mjs";

const REFERRING_TAG =
  /<[^<>]*\s(?:src|href)="([\w./-]+\.(?:js|css|svg|png))"[^<>]*>(?:<\/script>)?/g;

/**
 * esbuild makes a chunk for each set of scripts that share code, and many small files compress
 * badly. So each script that loads late is made to share all that the entry imports.
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
const oneSharedChunk = (entry) => ({
  name: "one-shared-chunk",
  setup(bundler) {
    const imports = readFileSync(entry, "utf8").matchAll(/^import [^"]*"(\.[^"]+)"/gm);
    const shared = [...imports].map(([, path]) => `import "${path}";`).join("");
    bundler.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
      // The path goes into the file's hash, which must be the same in any checkout.
      const parts = relative(dirname(entry), join(resolveDir, path)).split(sep);
      return kind === "dynamic-import" ? { path: parts.join("/"), namespace: "late" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `${shared} export * from "./${path}";`,
      resolveDir: dirname(entry),
    }));
  },
});

/**
 * Lets a script that loads late import its markup, as a text.
 * @param {string} web
 * @returns {import("esbuild").Plugin}
 */
const markup = (web) => ({
  name: "markup",
  setup(bundler) {
    bundler.onLoad({ filter: /\.html$/ }, ({ path }) => ({
      contents: marked(readFileSync(path, "utf8"), new Language(web, "en")),
      loader: "text",
    }));
  },
});

/**
 * @param {string} web
 * @param {string} entry a script or a style sheet
 * @param {Record<string, unknown>} constants
 */
async function addBundle(web, entry, constants) {
  const { outputFiles, metafile } = await build({
    ...bundling(entry, constants),
    outdir: "assets",
    entryNames: "[name]-[hash]",
    splitting: true,
    metafile: true,
    loader: { ".svg": "file", ".png": "file" },
    plugins: [fonts(web), markup(web), oneSharedChunk(entry)],
  });
  for (const file of outputFiles) assets.set(basename(file.path), file.contents);
  const outputs = Object.entries(metafile.outputs);
  const [[path]] = outputs.filter(([, output]) => output.entryPoint === basename(entry));
  return [...new Set(inOrderOfRunning(path, metafile))].map((file) => basename(file));
}

/**
 * @param {string} path
 * @param {import("esbuild").Metafile} metafile
 * @returns {string[]} the chunks that a script imports as it starts, and then the script
 */
function inOrderOfRunning(path, metafile) {
  const chunks = metafile.outputs[path].imports.filter(({ kind }) => kind === "import-statement");
  return [...chunks.flatMap((chunk) => inOrderOfRunning(chunk.path, metafile)), path];
}

/**
 * @param {string} web
 * @param {string} html
 * @param {Record<string, unknown>} constants
 */
export async function page(web, html, constants) {
  /** @type {(tag: string, path: string) => Promise<string[]>} */
  async function add(tag, path) {
    if (path.endsWith(".css") || tag.includes('type="module"'))
      return addBundle(web, path, constants);
    if (!path.endsWith(".js")) return [copyAsset(path)];
    // A classic script is one that must run in browsers too old for the rest.
    const script = singleFile({ ...bundling(path, constants), format: "iife", target: "es2015" });
    return [addAsset(basename(path), script)];
  }

  for (const [tag, reference] of html.matchAll(REFERRING_TAG)) {
    // Each chunk has a tag of its own, so that all load at once and one that fails can be named.
    const files = await add(tag, join(web, reference));
    const tags = files.map((file) => tag.replace(`"${reference}"`, `"assets/${file}"`));
    html = html.replace(tag, () => tags.join("\n"));
  }
  return html;
}
