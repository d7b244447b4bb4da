// The web app manifest, with PNG icons drawn from icon.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { addAsset, NODE_MODULES } from "./assets.mjs";

await initWasm(readFileSync(join(NODE_MODULES, "@resvg/resvg-wasm/index_bg.wasm")));

/**
 * @param {string} svg
 * @param {import("@resvg/resvg-wasm").ResvgRenderOptions} options
 */
export const png = (svg, options) => new Resvg(svg, options).render().asPng();

/**
 * @param {string} web
 * @param {number} size
 */
export function addIcon(web, size) {
  const svg = readFileSync(join(web, "icon.svg"), "utf8");
  return addAsset(`icon-${size}.png`, png(svg, { fitTo: { mode: "width", value: size } }));
}

/** @param {import("./catalogue.mjs").Language} language */
export function addManifest(language) {
  const { web, code } = language;
  const manifest = JSON.parse(readFileSync(join(web, "manifest.webmanifest"), "utf8"));
  Object.assign(manifest, { lang: code, description: language.word("site.summary") });
  manifest.icons = [192, 512].map((size) => ({
    src: addIcon(web, size),
    sizes: `${size}x${size}`,
    type: "image/png",
  }));
  return addAsset(`manifest.${code}.webmanifest`, JSON.stringify(manifest));
}
