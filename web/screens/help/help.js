// Fetches the help's topics, which the build has worded, when they are first wanted.

import { language, t } from "../../locales/words.js";
import { showMessage } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";

const topics = find("#topics");

async function fetchTopics() {
  const lang = language();
  if (topics.lang === lang) return;
  const { help } = LANGUAGES[lang];
  try {
    const response = await fetch(help.address, { integrity: help.integrity });
    Object.assign(topics, { innerHTML: await response.text(), lang });
  } catch {
    showMessage(t("load.part", { file: help.address }));
  }
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-opens=help]")) fetchTopics();
});
addEventListener("worded", () => Object.assign(topics, { innerHTML: "", lang: "" }));
