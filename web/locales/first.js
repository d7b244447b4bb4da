// Asks for one language's catalogue, before anything is painted. It keeps to what old browsers
// have, so that they too are told what is wrong in their own language.

import { bestLanguage, linkedLanguage, storedLanguage } from "./choice.js";
import { wordPage } from "./markers.js";

const root = document.documentElement;

const language = bestLanguage(linkedLanguage(), storedLanguage());
root.toggleAttribute("data-wordless", language !== root.lang);
// Only a script that the parser meets is sure to run before the modules, which word as they start.
document.write(`<script defer src="${LANGUAGES[language].words}"></script>`);

// Each catalogue says this when it has come.
addEventListener("worded", () => {
  wordPage();
  document.querySelector("link[rel=manifest]")?.setAttribute("href", LANGUAGES[root.lang].manifest);
  root.removeAttribute("data-wordless");
});
