// What a room is waiting for, and its buttons. They follow the player into the pause and the box.

import { send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
import { find, make, setAttribute } from "../../ui/dom.js";
import { focus, rescueFocus } from "../../ui/focus.js";
import { guard } from "../../ui/presses.js";
import { keepAwake } from "../play/awake.js";
import { button, redraw, showIf } from "./parts.js";

/** @import { Frame } from "../../engine/frame.js" */
/** @import { Shown } from "./parts.js" */

const status = find("#room-status");
const resume = find("#resume");

/** @param {string} id */
const selectable = (id) => id.replace("-", "_");

/**
 * The network's own lines are worded here, as they must show before the engine has loaded.
 * @param {Shown} room
 * @param {Frame | null} table
 */
function lines({ ticket, step, screen, arrivals, refusal }, table) {
  if (refusal) return [t("room.refused", { why: selectable(refusal) })];
  const said = screen?.lines.map(say) ?? [];
  const isLinked = step?.id === "connected" || step?.id === "open";
  const awaitsHost = said.length && (!step?.failed || step.id === "nobody");
  if (step && !isLinked && !awaitsHost && (step.failed || !(screen?.rank ?? ticket.hosts))) {
    const known = Boolean(ticket.text);
    said.push(t("room.step", { id: selectable(step.id), detail: step.detail, known }));
  } else if (!said.length && !screen?.lobby && !table) {
    said.push(t("room.loading", { linked: Boolean(arrivals || screen) }));
  }
  if (step?.isSlowed && table) said.push(t("room.slowed"));
  return said;
}

/**
 * What only the site's owner can act on.
 * @param {Shown} room
 */
function details({ step, refusal }) {
  if (refusal || !step) return [];
  const isOwners = step.failed && step.id !== "nobody";
  return [
    ...(isOwners ? [t("room.details", { id: selectable(step.id), detail: step.detail })] : []),
    ...(step.blocked.length ? [t("room.blocked", { origins: step.blocked })] : []),
  ];
}

/** @type {(room: Shown | undefined, table: Frame | null) => void} */
export function drawStatus(room, table) {
  const { screen, refusal, step, ticket } = room ?? {};
  const place = find(table?.box ? "#box-room" : table ? "#pause-room" : "#lobby-status");
  if (status.parentElement !== place) place.append(status);
  const becomesPossible = resume.hasAttribute("disabled") && screen?.mayResume;
  setAttribute(resume, "disabled", room && !screen?.mayResume);
  if (becomesPossible) focus(resume);
  setAttribute(find("#box"), "data-watching", screen?.isWatching);
  setAttribute(find("#box"), "data-screen", screen?.isScreen);
  showIf("#box-invitation", screen?.isScreen);

  /** @type {(selector: string, texts: string[]) => void} */
  const write = (selector, texts) =>
    redraw(find(selector), texts, () => texts.map((text) => make("p", "", text)));
  const owners = room ? details(room) : [];
  write("#room-lines", room ? lines(room, table) : []);
  write("#room-details div", owners);
  showIf("#room-details", owners.length);

  const buttons = (!refusal && screen?.buttons) || [];
  for (const [holder, areLinks] of Object.entries({
    "#room-buttons": false,
    "#room-links": true,
  })) {
    const held = buttons.filter(({ look }) => (look === "link") === areLinks);
    redraw(find(holder), held, () => {
      if (table) guard();
      return held.map((model) => button(model));
    });
  }
  const [mayCheer, cheers] = [screen?.mayCheer ?? [], screen?.cheers ?? []];
  write("#room-cheers", cheers.map(say));
  redraw(find("#room-cheering"), mayCheer, () =>
    mayCheer.map((cheer) => {
      const onclick = () => send("lobby.cheer", { cheer });
      return Object.assign(make("button", "", t("room.cheer", { cheer })), { onclick });
    }),
  );
  const isNew = !(ticket?.text || screen?.lines.length);
  showIf("#room-mend", !refusal && step?.id === "nobody" && isNew);
  showIf("#room-update", refusal ? refusal === "update" : screen?.mayUpdate);
  const mayReconnect = step?.failed && step.id !== "nobody" && screen?.mayReconnect !== false;
  showIf("#room-retry", refusal ? !["update", "removed"].includes(refusal) : mayReconnect);
  keepAwake(Boolean(room));
  rescueFocus();
}
