// The statistics screen, and its files.

import { send } from "../../engine/commands.js";
import { t } from "../../locales/words.js";
import { askStatistics, erase, synchronise } from "../../storage/statistics.js";
import { hideMessage, showDialog, showMessage } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";
import { saveFile } from "../../ui/parts.js";
import { makeSheet } from "../../ui/sheet.js";
import { button, html, paragraph } from "../../ui/templates.js";
import { askFirst } from "../confirm/confirm.js";
import { setField } from "../fields.js";
import { openReview } from "../review/review.js";
import { overview } from "./overview.js";

/** More than the engine accepts, so that it can refuse a huge file without reading it all. */
const READ_BYTES = 32_000_000;
const sheet = makeSheet("statistics", "statistics.title", view);
/** @type {import("../../engine/frame.js").Overview | undefined} */
let figures;

/** @param {string} [news] what became of the last thing that was done to the data */
function view(news = t("statistics.where")) {
  /** @type {(id: string, label: string, action: () => unknown) => unknown} */
  const tool = (id, label, action) => button("button small", label, action, { id });
  const openFile = () => pickFile((text) => openReview({ text, is_mine: false }));
  return html`
    <div class="scroll">
      <div id="overview">
        ${figures ? overview(figures, takeUp) : paragraph(t("statistics.counting"))}
      </div>
      <h3>${t("statistics.data")}</h3>
      <p class="detail" id="data-news" role="status">${news}</p>
      <div class="files">
        ${tool("export", t("statistics.export"), exportFile)}
        ${tool("import", t("statistics.import"), () => pickFile(importFile))}
        ${tool("open-record", t("statistics.open"), openFile)}
        ${tool("erase", t("statistics.erase"), () => askFirst({ id: "erase" }, eraseAll))}
      </div>
      <input id="file" type="file" hidden>
    </div>`;
}

/** @param {string} [news] */
async function count(news) {
  figures = await askStatistics("statistics.overview");
  sheet.draw(news);
}

export function openStatistics() {
  figures = undefined;
  sheet.open();
  count();
}

function takeUp() {
  setField("level", `${figures?.rating?.level}`);
  showDialog(sheet.dialog, false);
}

/** @param {(text: string) => unknown} use */
function pickFile(use) {
  /** @type {HTMLInputElement} */
  const picker = find("#file");
  picker.value = "";
  picker.onchange = () => {
    // What was said of the last file is not about this one.
    hideMessage();
    sheet.draw();
    picker.files?.[0]
      ?.slice(0, READ_BYTES)
      .text()
      .then(use, (error) => showMessage(t("statistics.unreadable", { reason: error.message })));
  };
  picker.click();
}

/** @param {string} file */
async function importFile(file) {
  await synchronise();
  const { answer: added, error } = await send("statistics.bring_in", { file });
  if (error) return showMessage(t("statistics.not-imported", { reason: error.message }));
  const isKept = (await synchronise()) || !added;
  await count(t(isKept ? "statistics.imported" : "statistics.import-not-kept", { count: added }));
  find("#data-news").scrollIntoView({ block: "center" });
}

async function exportFile() {
  const file = await askStatistics("statistics.export");
  if (file) saveFile("statistics", file);
}

const eraseAll = async () => count(t((await erase()) ? "erase.done" : "stored.cannot"));
