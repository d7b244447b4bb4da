// Draws a room: its lobby, and its part of the pause and of the box after a hand.

import { listen, send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
import { find, make, onClicks, setAttribute } from "../../ui/dom.js";
import { focus, rescueFocus } from "../../ui/focus.js";
import { guard } from "../../ui/presses.js";
import { askFirst } from "../confirm/confirm.js";
import { showPhase } from "../phase.js";
import { keepAwake } from "../play/awake.js";
import { clearLobby, drawInvitation, drawLobby, drawNewcomers } from "./lobby.js";
import { ask, redraw } from "./parts.js";
import { dial, enter, leave } from "./stay.js";
import { keyOf, storedTicket } from "./ticket.js";

/** @import { Frame } from "../../engine/frame.js" */
/** @import { Shown } from "./stay.js" */

const OFFERS = ["stand-in", "carry-on", "deal", "lobby", "update", "retry"];
const status = find("#room-status");
/** @type {Shown | undefined} */
let shown;
/** @type {Frame | null} */
let table = null;
let offered = "";

/** @param {Shown} room */
function statusLines({ ticket, step, state, names, rank, refusal, status = [] }) {
  if (refusal) return [t("room.refused", { why: refusal.replace("-", "_") })];
  const lines = status.map(say);
  const isLinked = step?.id === "connected" || step?.id === "open";
  if (step && !isLinked && (step.failed || !(rank ?? ticket.hosts))) {
    const id = step.id.replace("-", "_");
    lines.push(t("room.step", { id, detail: step.detail, known: Boolean(state || ticket.text) }));
  } else if (!lines.length && !state) lines.push(t("room.loading", { linked: Boolean(names) }));
  else if (!lines.length && !table && state?.obstacle) lines.push(say(state.obstacle));
  if (step?.blocked.length) lines.push(t("room.blocked", { origins: step.blocked }));
  return lines;
}

/** The status follows the player, into the pause and the box. */
function placeStatus() {
  const place = find(table?.box ? "#box-room" : table ? "#pause-room" : "#lobby-status");
  if (status.parentElement !== place) place.append(status);
  if (!shown) return;
  const isInLobby = !shown.refusal && (shown.state?.inLobby ?? (shown.names && !shown.ticket.text));
  showPhase({ isInLobby: Boolean(isInLobby) });
  const places = (!shown.refusal && shown.state?.roster.places) || [];
  const isOwn = (/** @type {{member: string | null}} */ { member }) => member === shown?.state?.you;
  const seats = [...places.keys()].filter((seat) => places[seat].sitters.some(isOwn));
  if (!table) setAttribute(document.body, "data-seat", seats.join(" ") || true);
  const isScreen = shown.state?.devices.some(
    ({ id, screen }) => screen && id === shown?.state?.you,
  );
  setAttribute(find("#box"), "data-watching", !seats.length && !shown.rank);
  setAttribute(find("#box-invitation"), "hidden", !isScreen);
}

/** @param {Shown} room */
function mayRetry({ refusal, step, offers, rank, state }) {
  if (refusal) return refusal !== "removed";
  // Connecting afresh would cut a host's guests off.
  const hasGuests = rank && state?.devices.some((d) => d.id !== state.you && d.state !== "absent");
  return step?.failed && !hasGuests && !offers?.includes("carry-on");
}

/** @param {Shown | undefined} room */
export function drawRoom(room) {
  shown = room;
  const resume = find("#resume");
  const becomesPossible = resume.hasAttribute("disabled") && room?.mayResume;
  setAttribute(resume, "disabled", room && !room.mayResume);
  if (becomesPossible) focus(resume);
  if (room) {
    const lines = statusLines(room);
    redraw(find("[role=status]", status), lines, () => lines.map((line) => make("p", "", line)));
    const last = room.refusal === "update" ? ["update"] : mayRetry(room) ? ["retry"] : [];
    const offers = [...(room.refusal ? [] : (room.offers ?? [])), ...last];
    if (`${offers}` !== offered && table) guard();
    offered = `${offers}`;
    for (const id of OFFERS) setAttribute(find(`#room-${id}`), "hidden", !offers.includes(id));
    drawInvitation(room);
    drawLobby(room);
    drawNewcomers(room);
  } else {
    showPhase({ isInLobby: false });
    clearLobby();
  }
  keepAwake(Boolean(room));
  placeStatus();
  rescueFocus();
}

function askToLeave() {
  if (!shown?.state || shown.refusal) return leave(true);
  const detail = t("room.leave.detail", { hosts: Boolean(shown.rank) });
  const words = { title: t("room.leave.title"), detail, keep: t("room.stay"), go: t("room.leave") };
  askFirst(words, () => leave(true));
}

function toLobby() {
  if (table?.box) return ask("to_lobby");
  const [title, detail] = [t("room.give-up.title"), t("room.give-up.detail")];
  askFirst({ title, detail, keep: t("confirm.keep"), go: t("room.give-up") }, () =>
    ask("to_lobby"),
  );
}

/** A new build takes over as soon as it is stored, and the reload finds the room again. */
async function update() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => undefined);
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  location.reload();
}

onClicks({
  "room-stand-in": () => ask("stand_in"),
  "room-carry-on": () => send("room.carry_on"),
  "room-deal": () => ask("start"),
  "room-lobby": toLobby,
  "room-update": update,
  "room-retry": () =>
    shown?.refusal ? enter(storedTicket(keyOf(shown.ticket)) ?? shown.ticket) : dial(),
  "room-leave": askToLeave,
});
addEventListener("worded", () => shown && drawRoom(shown));
listen(({ frame }) => {
  if (frame === undefined) return;
  const moves = Boolean(frame) !== Boolean(table) || Boolean(frame?.box) !== Boolean(table?.box);
  table = frame;
  if (moves) placeStatus();
});
