// Loads one language's catalogue of messages, before anything is painted. It uses only what old
// browsers have, so that they too are told what is wrong in their own language.

import { bestLanguage, linkedLanguage, storedLanguage } from "./choice.js";
import { wordPage } from "./markers.js";

const root = document.documentElement;

const language = bestLanguage(linkedLanguage(), storedLanguage());
root.toggleAttribute("data-wordless", language !== root.lang);
// Only a script that the parser adds is sure to run before the modules, which need it at once.
document.write(`<script defer src="${LANGUAGES[language].words}"></script>`);

// A catalogue's script fires this event once it has run.
addEventListener("worded", () => {
  wordPage();
  document.querySelector("link[rel=manifest]")?.setAttribute("href", LANGUAGES[root.lang].manifest);
  root.removeAttribute("data-wordless");
});
