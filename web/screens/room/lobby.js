// The lobby: the invitation, who is there, and the game. nertz/present/lobby.py decides it all.

import { send } from "../../engine/commands.js";
import { say, t } from "../../locales/words.js";
import { qrCode } from "../../net/qr.js";
import { invitation } from "../../net/ticket.js";
import { find, onClicks, setAttribute, setText, showIf, signed } from "../../ui/dom.js";
import { copyable, untilChanged } from "../../ui/parts.js";
import { html, icon, nothing, render } from "../../ui/templates.js";
import { onEnter } from "../../ui/text-fields.js";
import { askFirst } from "../confirm/confirm.js";
import { levelOptions } from "../fields.js";
import { showPhase } from "../phase.js";
import { offerToDevice } from "../share/send.js";
import "./markup.js";
import { commandButton, drawList } from "./parts.js";

/** @import { Frame, Lobby, Row, Stepper } from "../../engine/frame.js" */
/** @import { Shown } from "./parts.js" */

/** Longer than a slow double tap on "Join", whose second half would land on the lobby. */
const ARRIVING_MS = 1000;
const lobby = find("#lobby");
const [closed, screen, second, level, kept] = ["closed", "screen", "second", "level", "kept"].map(
  (name) => /** @type {HTMLInputElement} */ (find(`#lobby-${name}`)),
);

export function guardLobby() {
  setAttribute(lobby, "data-arriving", true);
  setTimeout(() => setAttribute(lobby, "data-arriving", false), ARRIVING_MS);
}

/** @type {(room: Shown | undefined, table: Frame | null) => void} */
export function drawLobby(room, table) {
  const model = room?.refusal ? undefined : room?.screen?.lobby;
  const isNew = room && !room.refusal && !room.ticket.text && !room.screen?.lines.length;
  const names = isNew && !model && !table ? arrivalsAt(room) : [];
  const rows = model?.rows ?? names.map(loadingRow);
  showPhase({ isInLobby: rows.length > 0 });
  setAttribute(lobby, "data-open", rows.length > 0);
  setAttribute(lobby, "data-leads", model?.leads);
  drawRows(rows);
  setAttribute(find("#invitation"), "data-invite", room && invitation(room.ticket.code));
  if (!room) return;

  const host = model ? model.host : names[0];
  const title = host ? t("room.hosts", { name: host }) : t("room.title", room.ticket);
  setText(find("h1", lobby), (model ? model.name : room.ticket.kept) || title);
  const seats = room.refusal ? [] : (room.screen?.seats ?? []);
  if (!table) setAttribute(document.body, "data-seat", seats.join(" ") || true);
  const hosts = room.screen?.rank ?? room.ticket.hosts;
  drawInvitation(room.ticket.code);
  showIf("#invitation", rows.length && !(room.step?.failed && hosts) && !model?.isClosed);
  showIf("#lobby-come-back", hosts && !room.screen?.isScreen);
  showIf("#lobby-terms", model);
  if (model) drawTerms(model, Boolean(room.screen?.isScreen));
}

/** @param {Shown} room */
const arrivalsAt = ({ screen, arrivals = [] }) =>
  screen?.arrivals.length ? screen.arrivals : arrivals;

/** @type {(text: string) => Row} */
const loadingRow = (text) => ({
  name: { id: "text", args: { text } },
  emblem: "mark-0",
  seat: 0,
  state: "loading",
  tags: [{ id: "room.tag.state", args: { how: "loading" } }],
});

/** @param {string} code */
function drawInvitation(code) {
  const link = invitation(code);
  const site = (location.host + location.pathname).replace(/\/(index\.html)?$/, "");
  const picture = () => html`
    ${Object.assign(qrCode(link), { role: "img", ariaLabel: t("room.qr") })}
    <b class="code">${code}</b>
    <p class="detail">${t("lobby.invite-at", { site })}</p>`;
  for (const holder of ["#invitation .room-code", "#box-invitation"]) {
    render(untilChanged(code, picture), find(holder));
  }
  render(copyable(t("room.link"), link), find("#lobby-link"));
  showIf("#lobby-send", navigator.share);
  find("#lobby-send").onclick = () => offerToDevice({ url: link });
}

/** @param {Row[]} rows */
function drawRows(rows) {
  const seated = rows.filter(({ seat }) => seat !== null);
  drawList("#lobby-seats", seated, rowView);
  drawList("#lobby-watchers", rows.slice(seated.length), rowView);
  const names = rows.filter(isPresent).map(({ name }) => name);
  setText(find("#lobby-present"), names.length ? t("room.present", { names }) : "");
}

/** @param {Row} row */
const isPresent = ({ state }) => state && state !== "absent";

/** @param {Row} row */
function rowView(row) {
  const { stepper, connection: how, total = null } = row;
  const name = String(row.name.args?.text ?? say(row.name));
  const bars =
    how && html`<i class="bars ${how}" role="img" aria-label=${t("room.tag.state", { how })}></i>`;
  return html`
    <li class="seat-${row.seat} ${row.isPartner ? "partner" : ""}"
      data-state=${row.state ?? nothing} data-player=${isPresent(row) ? name : nothing}>
      <span class="badge">${icon(row.emblem)}</span>
      <div class="person">
        <bdi>${name}</bdi><small>${bars}${row.tags.map(say).join(" · ")}</small>
        ${total === null ? "" : html`<b>${t("room.total", { total: signed(total) })}</b>`}
      </div>
      ${stepper && stepperView(stepper)}
      <div class="tools">${row.buttons?.map((model) => commandButton(model))}</div>
    </li>`;
}

/** @param {Stepper} stepper */
const stepperView = ({ size, fewer, more }) => html`
  <div class="stepper">
    ${commandButton(fewer, "−")}
    <span>${size}<small>${t("lobby.pile")}</small></span>
    ${commandButton(more, "+")}
  </div>`;

/** @type {(model: Lobby, isScreen: boolean) => void} */
function drawTerms(model, isScreen) {
  setText(find("#lobby-rules"), model.rules.map(say).join(" · "));
  render(levelOptions(ENGINE.standard.level1), level);
  screen.checked = isScreen;
  screen.onclick = (event) => {
    if (model.screenQuestion) event.preventDefault();
    askFirst(model.screenQuestion, () => send("lobby.be_screen", { screen: !isScreen }));
  };
  if (kept.defaultValue !== model.name) kept.value = kept.defaultValue = model.name;
  closed.checked = model.isClosed;
  showIf("#lobby-add", model.mayAddComputer);
  showIf("#lobby-share", model.mayShare);
}

function share() {
  if (second.value.trim()) send("lobby.share", { name: second.value });
  else second.focus();
  second.value = "";
}

const keep = () => send("lobby.keep_room", { name: kept.value });

onEnter(kept, keep);
onEnter(second, share);
closed.addEventListener("change", () => send("lobby.close", { closed: closed.checked }));
onClicks({
  "lobby-computer": () => send("lobby.add_computer", { level: level.value }),
  "lobby-sit": share,
  "lobby-keep": keep,
});
