// Reads the catalogues, and compiles their ICU messages into functions: the page needs no parser.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import MessageFormat from "@messageformat/core";
// @ts-expect-error: this entry point has no types
import compileModule from "@messageformat/core/compile-module.js";
import { bundling, singleFile } from "./assets.mjs";

export class Language {
  /**
   * English stands in for a message that is missing, so that a translation can be tried half done.
   * @param {string} web
   * @param {string} code
   */
  constructor(web, code) {
    const read = (/** @type {string} */ name) =>
      JSON.parse(readFileSync(join(web, `locales/${name}.json`), "utf8"));
    this.web = web;
    this.code = code;
    /** @type {Record<string, string>} */
    this.messages = { ...read("en"), ...read(code) };
    this.format = new MessageFormat(code);
    this.name = this.word("language.name");
  }

  /** @param {string} web */
  static all(web) {
    const files = readdirSync(join(web, "locales")).filter((name) => name.endsWith(".json"));
    return files.sort().map((name) => new Language(web, basename(name, ".json")));
  }

  /**
   * @param {string} id
   * @param {Record<string, unknown>} [args]
   */
  word(id, args = {}) {
    if (!(id in this.messages)) throw new Error(`en.json has no message "${id}"`);
    return this.format.compile(this.messages[id])(args);
  }

  /** Returns the script that makes this the page's language. */
  script() {
    // The guide is worded by the build alone.
    const messages = Object.entries(this.messages).filter(([id]) => !id.startsWith("guide."));
    const module = compileModule(this.format, Object.fromEntries(messages));
    const contents = `${module.replace("export default", "globalThis.catalogue =")};
      document.documentElement.lang = "${this.code}";
      dispatchEvent(new Event("worded"));`;
    const options = { ...bundling(join(this.web, "main.js")), entryPoints: [] };
    const stdin = { contents, resolveDir: this.web };
    return singleFile({ ...options, stdin, format: "iife", target: "es2015", charset: "utf8" });
  }
}
