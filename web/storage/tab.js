// The tab's own memory, which is its history entry: its match, its address, and Back.

import { send } from "../engine/commands.js";
import { framed } from "../ui/dialogs.js";

/** @import { Reply, Tab } from "../engine/frame.js" */

/** What a reload should know. @type {Tab | null} */
export let tab = history.state?.match === undefined ? null : { match: history.state.match };
let { search } = location;

const write = () =>
  history.replaceState(
    { ...tab, catchesBack: history.state?.catchesBack },
    "",
    location.pathname + search + location.hash,
  );

/** @param {(pair: string) => boolean} isKept */
function trimSearch(isKept) {
  const kept = search.slice(1).split("&").filter(isKept).join("&");
  search = kept && `?${kept}`;
}

/** @param {string} pair */
const isLanguage = (pair) => /^lang=/i.test(pair);
/** @param {string} pair */
const isOfTheVisit = (pair) => ENGINE.visitParameters.includes(pair.split("=")[0].toLowerCase());

export function dropLinkedLanguage() {
  trimSearch((pair) => !isLanguage(pair));
  write();
}

/** @param {Reply} reply */
export function rememberTab({ frame, dropsLink, tab: next }) {
  if (dropsLink) trimSearch((pair) => isLanguage(pair) || isOfTheVisit(pair));
  tab = next ?? tab;
  if (next || dropsLink) write();
  // One more entry lets Back pause a hand. In a frame, Back is the host's.
  if (frame?.phase === "countdown" && !history.state?.catchesBack && !framed) {
    history.pushState({ ...tab, catchesBack: true }, "");
  }
}

addEventListener("popstate", () => {
  write();
  send("table.pause");
});
