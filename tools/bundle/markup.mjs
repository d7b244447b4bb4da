// Puts markup together: its includes, and its {{messages}}.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseMarker, WORDED_ATTRIBUTES } from "../../web/locales/markers.js";

/** @import { Language } from "./catalogue.mjs" */

const INCLUDE = /<!-- include: (\S+) -->/g;
const MESSAGE = /\{\{(.+?)\}\}/g;
const ATTRIBUTE = new RegExp(` (${WORDED_ATTRIBUTES.join("|")})="${MESSAGE.source}"`, "g");

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {string} web
 * @param {string} name
 * @returns {string}
 */
export function withIncludes(web, name) {
  const html = readFileSync(join(web, name), "utf8");
  return html.replace(INCLUDE, (_, part) => withIncludes(web, part));
}

/**
 * Marks each message for locales/markers.js. What can show before a catalogue has come gets words.
 * @param {string} html
 * @param {Language} language
 */
export function marked(html, language) {
  const parts = html.split(/(<dialog.*?<\/dialog>|<title>.*?<\/title>)/s).map((part) => {
    const words = (/** @type {string} */ marker) => {
      const { id, args } = parseMarker(marker);
      const text = escaped(language.word(id, args));
      return part.startsWith("<dialog") ? "" : text;
    };
    if (part.startsWith("<title")) return part.replace(MESSAGE, (_, marker) => words(marker));
    return part
      .replace(ATTRIBUTE, (_, name, it) => ` ${name}="${words(it)}" data-${name}="${it}"`)
      .replace(MESSAGE, (_, marker) => `<!--:${marker}-->${words(marker)}<!---->`);
  });
  return parts.join("");
}
