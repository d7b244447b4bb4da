// Opens the replay that the address names, now and whenever the address changes.

import { send } from "../../engine/commands.js";
import { withReview } from "../late.js";
import { beginWhenFree } from "../start/begin.js";

let opened = "";
const review = () => document.querySelector("#review");

export async function openReplayLink() {
  if (!location.hash.startsWith("#replay=") || location.hash === opened) return;
  opened = location.hash;
  await send("table.pause");
  await withReview(({ openReplay }) => openReplay(opened));
  if (!review()?.hasAttribute("open")) leave();
}

function leave() {
  // After a failure the link stays, for "Try again" to open.
  if (opened && document.body.dataset.phase !== "error") {
    history.replaceState(history.state, "", location.pathname + location.search);
    beginWhenFree();
  }
  opened = "";
}

addEventListener("hashchange", openReplayLink);
addEventListener("close", ({ target }) => target === review() && leave(), { capture: true });
