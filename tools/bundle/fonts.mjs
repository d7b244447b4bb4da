// Cuts each of Fontsource's fonts in two: the characters of the site's own words, and those that
// only a player's name may bring, which a browser fetches if it meets one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: it has no types
import subsetFont from "subset-font";
import { Language } from "./catalogue.mjs";

/** Any other character, as in a name in another script, is drawn in the system's font. */
const KEPT = /[ -~À-ÿŒœŸ\u00a0\u2009\u202f¡¿«»·°±ªº½–—‘’‚“”„‹›•…−↑↓]/gu;
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys()).match(KEPT) ?? [];
const OUTSIDE_MESSAGES = /[ -~–−×½›\u202f]/;

/**
 * @param {string} web
 * @returns {import("esbuild").Plugin}
 */
export function fonts(web) {
  const words = JSON.stringify(Language.all(web).map(({ messages }) => messages));
  const rare = CHARACTERS.filter((sign) => !OUTSIDE_MESSAGES.test(sign) && !words.includes(sign));
  const common = CHARACTERS.filter((sign) => !rare.includes(sign));
  const range = rare.map((sign) => `U+${sign.charCodeAt(0).toString(16)}`);
  return {
    name: "fonts",
    setup(bundler) {
      bundler.onLoad({ filter: /@fontsource.*\.css$/ }, ({ path }) => {
        // Every browser that runs Pyodide reads WOFF2, so the fallback would be dead weight.
        const face = readFileSync(path, "utf8").replace(/, url\([^)]*\) format\('woff'\)/, "");
        const second = face.replace("src: url(", `unicode-range: ${range}; src: url(rare:`);
        return { contents: face + second, loader: "css" };
      });
      bundler.onResolve({ filter: /^rare:/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path.replace("rare:", "")),
        namespace: "rare",
      }));
      bundler.onLoad({ filter: /\.woff2$/ }, async ({ path, namespace }) => {
        const characters = (namespace === "rare" ? rare : common).join("");
        const contents = await subsetFont(readFileSync(path), characters, {
          targetFormat: "woff2",
          noHinting: true,
          keepFeatures: ["kern", "liga", "tnum"],
        });
        return { contents, loader: "file" };
      });
    },
  };
}
