// The box's show, which loads late with its style: the race after a hand, the podium after a match.

import { addStyle, find, setAttribute } from "../../ui/dom.js";
import { isGuarded } from "../../ui/presses.js";
import podiumStyle from "./podium.css" with { type: "text" };
import { awardList, podiumSteps } from "./podium.js";
import raceStyle from "./race.css" with { type: "text" };
import { drawRace } from "./race.js";
import screenStyle from "./table-screen.css" with { type: "text" };

/** @import { Box, Frame } from "../../engine/frame.js" */

const dialog = find("#box");
const result = find(".panel:not(.mirror) .result", dialog);

/**
 * @param {Frame} frame
 * @param {Box} box
 */
export function celebrate(frame, box) {
  if (box.finale) {
    find(".podium", result).replaceChildren(...podiumSteps(frame, box));
    find(".awards", result).replaceChildren(...awardList(frame, box, box.finale));
    setAttribute(find("#sheet"), "hidden", false);
    setAttribute(dialog, "data-finale", true);
  } else if (!box.winners.length) drawRace(box, find("table", result));
}

/** A press skips to the end, unless it skips the call or was meant for the cards. */
function skip() {
  if (dialog.hasAttribute("data-calling") || isGuarded()) return;
  for (const animation of result.getAnimations({ subtree: true })) animation.finish();
}

addStyle(raceStyle, podiumStyle, screenStyle);
for (const type of ["pointerdown", "keydown"]) dialog.addEventListener(type, skip);
