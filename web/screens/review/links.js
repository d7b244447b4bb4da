// Opens the replay that the address names, now and whenever the address changes.

import { send } from "../../engine/link.js";
import { find } from "../../ui/dom.js";
import { withReview } from "../late.js";
import { beginWhenFree } from "../start/begin.js";

let opened = "";

export async function openReplayLink() {
  if (!location.hash.startsWith("#replay=") || location.hash === opened) return;
  opened = location.hash;
  await send("table.pause");
  await withReview(({ openReplay }) => openReplay(opened));
  if (!find("#review").hasAttribute("open")) leave();
}

function leave() {
  // After a failure the link stays, for "Try again" to open.
  if (opened && document.body.dataset.phase !== "error") {
    history.replaceState(history.state, "", location.pathname + location.search);
    beginWhenFree();
  }
  opened = "";
}

export function followReplayLinks() {
  addEventListener("hashchange", openReplayLink);
  find("#review").addEventListener("close", leave);
}
