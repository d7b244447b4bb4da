// The animal ladder: who has been beaten, and who is next.

import { send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
import { synchronise } from "../../storage/statistics.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, make } from "../../ui/dom.js";
import { guard } from "../../ui/presses.js";
import { begin } from "../start/begin.js";

/** @import { Animal } from "../../engine/frame.js" */

const list = find("#animal-list");

/**
 * @param {Animal} animal
 * @param {number} index
 */
function row({ animal, name, about, state }, index) {
  const number = make("b", "", `${index + 1}`);
  number.ariaHidden = "true";
  const words = make("span", "", say(name), " ", make("small", "", about.map(say).join(" · ")));
  const item = make("li", `row ${state}`, number, words);
  if (state === "closed") return item;
  const look = state === "next" ? "button small primary" : "button small";
  const button = make("button", look, t("animals.play", { state }));
  button.ariaLabel = t("animals.play-name", { state, name });
  button.addEventListener("click", () => begin(() => send("animals.play", { animal })));
  item.append(button);
  return item;
}

export async function openAnimals() {
  list.replaceChildren(make("li", "", t("statistics.counting")));
  showDialog(find("#animals"));
  await synchronise();
  const { answer } = await send("animals.ladder");
  if (!answer) return;
  list.replaceChildren(...answer.map(row));
  list.querySelector(".next")?.scrollIntoView({ block: "nearest" });
  guard();
}
