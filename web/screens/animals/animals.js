// The animal ladder: who has been beaten, and who is next.

import { say, t } from "../../locales/words.js";
import { askStatistics } from "../../storage/statistics.js";
import { guard } from "../../ui/presses.js";
import { makeSheet } from "../../ui/sheet.js";
import { button, html } from "../../ui/templates.js";
import { begin } from "../start/begin.js";

/** @param {import("../../engine/frame.js").Animal[]} [ladder] */
const view = (ladder) => html`
  <div class="scroll" tabindex="0" role="group" aria-labelledby="animals-title">
    <p class="detail">${t("animals.detail")}</p>
    <ol id="animal-list">${
      ladder?.map(({ animal, name, about, state }, index) => {
        const look = state === "next" ? "button small primary" : "button small";
        const play = () => begin("animals.play", { animal });
        const details = { name: t("animals.play-name", { state, name }) };
        return html`
          <li class="row ${state}">
            <b aria-hidden="true">${index + 1}</b>
            <span>${say(name)} <small>${about.map(say).join(" · ")}</small></span>
            ${state === "closed" ? "" : button(look, t("animals.play", { state }), play, details)}
          </li>`;
      }) ?? html`<li>${t("statistics.counting")}</li>`
    }</ol>
  </div>`;

const sheet = makeSheet("animals", "animals.title", view);

export async function openAnimals() {
  sheet.open();
  sheet.draw(await askStatistics("animals.ladder"));
  sheet.dialog.querySelector(".next")?.scrollIntoView({ block: "nearest" });
  guard();
}
