// Cuts Fontsource's fonts down to what the page needs, which is about three fifths of them.
import { readFileSync } from "node:fs";
// @ts-expect-error: it has no types
import subsetFont from "subset-font";

/** Any other character, as in a name in another script, is drawn in the system's font. */
const KEPT = /[ -~À-ÿŒœŸ\u00a0\u2009\u202f¡¿«»·°±ªº½–—‘’‚“”„‹›•…−↑↓]/gu;
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys())
  .match(KEPT)
  ?.join("");

/** @type {import("esbuild").Plugin} */
export const fonts = {
  name: "fonts",
  setup(bundler) {
    // Every browser that runs Pyodide reads WOFF2, so the fallback would be dead weight.
    bundler.onLoad({ filter: /@fontsource.*\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/, url\([^)]*\.woff\) format\('woff'\)/g, ""),
      loader: "css",
    }));
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), CHARACTERS, {
        targetFormat: "woff2",
        noHinting: true,
        keepFeatures: ["kern", "liga", "tnum"],
      }),
      loader: "file",
    }));
  },
};
