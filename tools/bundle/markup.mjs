// Puts markup together: its includes, and its {{messages}}.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseMarker, WORDED_ATTRIBUTES } from "../../web/locales/markers.js";

/** @import { Language } from "./catalogue.mjs" */

const INCLUDE = /<!-- include: (\S+) -->/g;
const MESSAGE = /\{\{(.+?)\}\}/g;
const ATTRIBUTE = new RegExp(` (${WORDED_ATTRIBUTES.join("|")})="${MESSAGE.source}"`, "g");
const ALLOWED_TAG = /&#60;(\/?(?:strong|kbd))&#62;/g;

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {string} marker
 * @param {Language} language
 */
function wordsFor(marker, language) {
  const { id, args } = parseMarker(marker);
  return escaped(language.word(id, args));
}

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
 * Words markup for good. Its messages may hold emphasis and keys, and any other tag stays text.
 * @param {string} html
 * @param {Language} language
 */
export const worded = (html, language) =>
  html.replace(MESSAGE, (_, marker) => wordsFor(marker, language).replace(ALLOWED_TAG, "<$1>"));

/**
 * Marks each message for locales/markers.js. What can show before a catalogue has come gets words.
 * @param {string} html
 * @param {Language} language
 */
export function marked(html, language) {
  const parts = html.split(/(<dialog.*?<\/dialog>|<title>.*?<\/title>)/s).map((part) => {
    const words = (/** @type {string} */ marker) => {
      const text = wordsFor(marker, language);
      return part.startsWith("<dialog") ? "" : text;
    };
    if (part.startsWith("<title")) return part.replace(MESSAGE, (_, marker) => words(marker));
    return part
      .replace(ATTRIBUTE, (_, name, it) => ` ${name}="${words(it)}" data-${name}="${it}"`)
      .replace(MESSAGE, (_, marker) => `<!--:${marker}-->${words(marker)}<!---->`);
  });
  return parts.join("");
}
