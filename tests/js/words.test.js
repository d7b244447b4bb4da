import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Language } from "../../tools/bundle/catalogue.mjs";
import { bestLanguage } from "../../web/locales/choice.js";
import { say, spokenDate, t } from "../../web/locales/words.js";

const web = fileURLToPath(new URL("../../web", import.meta.url));
const browser = { languages: ["en"] };
Object.assign(globalThis, { document: { documentElement: {} }, dispatchEvent() {} });
Object.assign(globalThis, { LANGUAGES: { en: {}, de: {} } });
Object.defineProperty(globalThis, "navigator", { value: browser });

const speak = (code) => new Function(Buffer.from(new Language(web, code).script()).toString())();

test("a name that runs from right to left is isolated, alone and in a list", () => {
  speak("en");
  const name = { id: "text", args: { text: "דנה" } };
  assert.equal(say(name), "\u2068דנה\u2069");
  assert.equal(t("review.score", { name, score: "−4" }), "\u2068דנה\u2069 −4");
  assert.match(t("room.present", { names: ["علي", "Bo"] }), /\u2068علي\u2069, Bo/);
  assert.equal(t("review.score", { name: "Bo", score: "−4" }), "Bo −4");
});

test("any tag that a browser gives leads to a language and a date", () => {
  const dates = {
    de_DE: "02.01.2027",
    "de_DE.UTF-8@euro": "02.01.2027",
    "DE-de": "02.01.2027",
    "de-": "02.01.2027",
    "de-1996-x": "02.01.2027",
    en_GB: "2 Jan 2027",
    "en-US@posix": "Jan 2, 2027",
    english: "Jan 2, 2027",
    C: "Jan 2, 2027",
    "*": "Jan 2, 2027",
    "": "Jan 2, 2027",
  };
  for (const [tag, date] of Object.entries(dates)) {
    browser.languages = [tag];
    speak(bestLanguage());
    assert.equal(spokenDate("2027-01-02"), date, tag);
  }
});
