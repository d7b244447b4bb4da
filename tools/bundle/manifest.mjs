// The web app manifest, with PNG icons drawn from icon.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { addAsset, NODE_MODULES } from "./assets.mjs";

await initWasm(readFileSync(join(NODE_MODULES, "@resvg/resvg-wasm/index_bg.wasm")));

/**
 * @param {string} web
 * @param {number} size
 */
export function addIcon(web, size) {
  const drawing = new Resvg(readFileSync(join(web, "icon.svg"), "utf8"), {
    fitTo: { mode: "width", value: size },
  });
  return addAsset(`icon-${size}.png`, drawing.render().asPng());
}

/** @param {string} web */
export function addManifest(web) {
  const manifest = JSON.parse(readFileSync(join(web, "manifest.webmanifest"), "utf8"));
  manifest.icons = [192, 512].map((size) => ({
    src: addIcon(web, size),
    sizes: `${size}x${size}`,
    type: "image/png",
  }));
  return addAsset("manifest.webmanifest", JSON.stringify(manifest));
}
