// The language option. A change takes effect at once, whatever is on the table.

import { bestLanguage, linkedLanguage } from "../../locales/choice.js";
import { language, t } from "../../locales/words.js";
import { change, settings, watchSettings } from "../../storage/settings.js";
import { dropLinkedLanguage } from "../../storage/tab.js";
import { showMessage } from "../../ui/dialogs.js";
import { find, make } from "../../ui/dom.js";

/** @type {HTMLSelectElement} */
const select = find("#language");

function showChoice() {
  const isBrowsers = !settings.language && language() === bestLanguage();
  if (!select.ariaBusy) select.value = isBrowsers ? "" : language();
}

/** The choice is kept only once its catalogue has come, so that the next visit can start. */
async function choose() {
  const choice = select.value;
  const script = Object.assign(make("script"), { async: false });
  script.src = LANGUAGES[bestLanguage(choice)].words;
  select.ariaBusy = "true";
  await new Promise((resolve) => {
    document.head.append(Object.assign(script, { onload: resolve, onerror: resolve }));
  });
  select.ariaBusy = null;
  if (language() !== bestLanguage(choice)) {
    showMessage(t("language.failed"));
    showChoice();
    return;
  }
  if (linkedLanguage()) dropLinkedLanguage();
  change({ language: choice });
}

for (const [lang, { name }] of Object.entries(LANGUAGES)) {
  select.add(Object.assign(new Option(name, lang), { lang }));
}
select.addEventListener("change", choose);
watchSettings(showChoice);
