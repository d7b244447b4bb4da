// Draws a QR code.
import { encode } from "uqr";

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Black on white with the standard margin, which is what cameras read best. It has no size.
 * @param {string} text
 */
export function qrCode(text) {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const svg = shape("svg", { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" });
  svg.append(
    shape("rect", { width: "100%", height: "100%", fill: "#fff" }),
    shape("path", { d: squares.join(""), fill: "#000" }),
  );
  return svg;
}
