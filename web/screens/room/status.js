// What a room is waiting for, and its buttons. They follow the player into the pause and the box.

import { send } from "../../engine/commands.js";
import { say, t } from "../../locales/words.js";
import { find, setAttribute, showIf } from "../../ui/dom.js";
import { focus, rescueFocus } from "../../ui/focus.js";
import { guard } from "../../ui/presses.js";
import { button, paragraph, render } from "../../ui/templates.js";
import { keepAwake } from "../play/awake.js";
import "./markup.js";
import { commandButton, drawList } from "./parts.js";

/** @import { Frame, Message } from "../../engine/frame.js" */
/** @import { Shown } from "./parts.js" */

const status = find("#room-status");
const resume = find("#resume");
let offered = "";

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

  /** @type {(selector: string, lines?: (string | Message)[]) => void} */
  const write = (selector, lines) =>
    render(
      lines?.map((line) => paragraph(line)),
      find(selector),
    );
  const owners = room ? details(room) : [];
  write("#room-lines", room && lines(room, table));
  write("#room-cheers", screen?.cheers);
  write("#room-details div", owners);
  showIf("#room-details", owners.length);

  const buttons = (!refusal && screen?.buttons) || [];
  if (table && JSON.stringify(buttons) !== offered) guard();
  offered = JSON.stringify(buttons);
  const links = buttons.filter(({ look }) => look === "link");
  drawList("#room-links", links, commandButton);
  drawList(
    "#room-buttons",
    buttons.filter((it) => !links.includes(it)),
    commandButton,
  );
  drawList("#room-cheering", screen?.mayCheer ?? [], (cheer) =>
    button("", t("room.cheer", { cheer }), () => send("lobby.cheer", { cheer })),
  );
  const isNew = !(ticket?.text || screen?.lines.length);
  showIf("#room-mend", !refusal && step?.id === "nobody" && isNew);
  showIf("#room-update", refusal ? refusal === "update" : screen?.mayUpdate);
  const mayReconnect = step?.failed && step.id !== "nobody" && screen?.mayReconnect !== false;
  showIf("#room-retry", refusal ? !["update", "removed"].includes(refusal) : mayReconnect);
  keepAwake(Boolean(room));
  rescueFocus();
}
