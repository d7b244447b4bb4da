// From a message, which is an id and arguments, to words. The sentences are all in the catalogue.

/** @import { Message } from "../engine/frame.js" */
/** @typedef {keyof typeof import("./en.json")} Id */

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LANGUAGE_AND_REGION = /^([a-z]+)[-_]([a-z]{2})(?![a-z])/;
/** @type {Record<string, Intl.ListFormat>} */
const joiners = {};

export const language = () => document.documentElement.lang;

/** @param {Intl.ListFormatType} type */
function joiner(type) {
  joiners[language() + type] ??= new Intl.ListFormat(language(), { type });
  return joiners[language() + type];
}
// The first Intl formatter of each kind takes 20 ms, so make them while nothing waits for one.
setTimeout(joiner, 500, "unit");
setTimeout(() => new Intl.NumberFormat(language()), 600);

/** @param {string} date as 2026-12-25 */
export function spokenDate(date) {
  // The order of its parts goes by region, which only the browser knows. Its tags are not always
  // ones that Intl accepts: some systems give "de_DE" or "en-US@posix".
  const tags = navigator.languages.map((tag) => LANGUAGE_AND_REGION.exec(tag.toLowerCase()));
  const region = tags.find((tag) => tag?.[1] === language())?.[2];
  const locale = region ? `${language()}-${region}` : language();
  return new Date(`${date}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** Returns the device's date, as 2026-12-25. */
export const today = (now = new Date()) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * A name in Hebrew or Arabic would draw the numbers and signs beside it into its own direction.
 * @param {string} text
 */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * An argument may itself be a message, or a list. Any other text, such as a name, stays text.
 * @param {unknown} value
 * @param {string} [name] a list that is called "choices" is joined by "or", and a "date" is spelt out
 * @returns {unknown}
 */
function worded(value, name) {
  if (Array.isArray(value)) {
    return joiner(name === "choices" ? "disjunction" : "unit").format(
      value.map((item) => `${worded(item)}`),
    );
  }
  if (name === "date" && ISO_DATE.test(`${value}`)) return spokenDate(`${value}`);
  if (typeof value === "string") return isolated(value);
  return value && typeof value === "object" ? say(/** @type {Message} */ (value)) : value;
}

/**
 * @param {Id} id
 * @param {Record<string, unknown>} [args]
 */
export const t = (id, args) => say({ id, args });

/**
 * Returns a message as nodes with a marker, so that they change when the language does.
 * @param {Id} id
 * @param {Record<string, string | number>} [args] each a single word
 */
export function label(id, args = {}) {
  const marker = [id, ...Object.entries(args).map((pair) => pair.join("="))].join(" ");
  const nodes = new DocumentFragment();
  nodes.append(new Comment(`:${marker}`), t(id, args), new Comment());
  return nodes;
}

/** @param {number} value with one decimal place, as the language writes it */
export const decimal = (value) =>
  value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/**
 * Words a message from the engine.
 * @param {Message} message
 * @returns {string}
 */
export function say({ id, args = {} }) {
  const values = Object.entries(args).map(([name, value]) => [name, worded(value, name)]);
  return catalogue[id](Object.fromEntries(values));
}
