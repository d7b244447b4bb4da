// The picture that chat apps show with a link. It has no words but the name, so it suits any language.
import { readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: it has no types
import subsetFont from "subset-font";
import { NODE_MODULES } from "./assets.mjs";
import { png } from "./manifest.mjs";
import { withIncludes } from "./markup.mjs";

export const PREVIEW = { width: 1200, height: 630 };
const FONT = "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2";

/** @param {string} web */
export async function previewPicture(web) {
  const packed = readFileSync(join(NODE_MODULES, FONT));
  const fontBuffers = [await subsetFont(packed, "NertzA79", { targetFormat: "sfnt" })];
  return png(withIncludes(web, "preview.svg"), { font: { fontBuffers } });
}
