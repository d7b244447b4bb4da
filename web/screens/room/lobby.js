// The lobby: the invitation, who is there, and the game. nertz/present/lobby.py decides it all.

import { send } from "../../engine/link.js";
import { say, t } from "../../locales/words.js";
import { qrCode } from "../../net/qr.js";
import { invitation } from "../../net/ticket.js";
import { find, icon, make, onClicks, setAttribute, setText, signed } from "../../ui/dom.js";
import { copyable } from "../../ui/parts.js";
import { limitName, onEnter } from "../../ui/text-fields.js";
import { showPhase } from "../phase.js";
import { afterAsking, button, redraw, showIf } from "./parts.js";

/** @import { Frame, Lobby, Row } from "../../engine/frame.js" */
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
  state: "loading",
  tags: [{ id: "room.tag.state", args: { how: "loading" } }],
  buttons: [],
  seat: 0,
  isPartner: false,
  connection: null,
  total: null,
  stepper: null,
});

/** @param {string} code */
function drawInvitation(code) {
  const link = invitation(code);
  const picture = () => {
    const svg = qrCode(link);
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", t("room.qr"));
    const site = (location.host + location.pathname).replace(/\/(index\.html)?$/, "");
    return [svg, make("b", "code", code), make("p", "detail", t("lobby.invite-at", { site }))];
  };
  for (const holder of document.querySelectorAll(".room-code")) redraw(holder, code, picture);
  redraw(find("#lobby-link"), code, () => [copyable(t("room.link"), link)]);
  showIf("#lobby-send", navigator.share);
  find("#lobby-send").onclick = () => navigator.share?.({ url: link }).catch(() => undefined);
}

/** @param {Row[]} rows */
function drawRows(rows) {
  for (const [list, isSeated] of Object.entries({
    "#lobby-seats": true,
    "#lobby-watchers": false,
  })) {
    const listed = rows.filter((row) => (row.seat !== null) === isSeated);
    redraw(find(list), listed, () => listed.map(rowElement));
  }
  const names = rows.filter(isPresent).map(({ name }) => name);
  setText(find("#lobby-present"), names.length ? t("room.present", { names }) : "");
}

/** @param {Row} row */
const isPresent = ({ state }) => state && state !== "absent";

/** @param {Row} row */
function rowElement(row) {
  const { stepper, connection, total } = row;
  const name = String(row.name.args?.text ?? say(row.name));
  const tags = make("small", "", row.tags.map(say).join(" · "));
  if (connection) {
    const bars = make("i", `bars ${connection}`);
    tags.prepend(
      Object.assign(bars, { role: "img", ariaLabel: t("room.tag.state", { how: connection }) }),
    );
  }
  const person = make("div", "person", make("bdi", "", name), tags);
  if (total !== null) person.append(make("b", "", t("room.total", { total: signed(total) })));
  const tools = make("div", "tools", ...row.buttons.map((model) => button(model)));
  const item = make("li", `seat-${row.seat}`, make("span", "badge", icon(row.emblem)), person);
  if (stepper) {
    const size = make("span", "", `${stepper.size}`, make("small", "", t("lobby.pile")));
    item.append(
      make("div", "stepper", button(stepper.fewer, "−"), size, button(stepper.more, "+")),
    );
  }
  item.append(tools);
  item.classList.toggle("partner", row.isPartner);
  setAttribute(item, "data-state", row.state);
  setAttribute(item, "data-player", isPresent(row) && name);
  return item;
}

/** @type {(model: Lobby, isScreen: boolean) => void} */
function drawTerms(model, isScreen) {
  setText(find("#lobby-rules"), model.rules.map(say).join(" · "));
  redraw(level, null, () =>
    ENGINE.levels.map((name) => {
      const isUsual = name === ENGINE.standard.level1;
      return new Option(t("level", { level: name }), name, isUsual, isUsual);
    }),
  );
  screen.checked = isScreen;
  screen.onclick = (event) => {
    if (model.screenQuestion) event.preventDefault();
    afterAsking(model.screenQuestion, () => send("lobby.be_screen", { screen: !isScreen }));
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

limitName(kept);
onEnter(kept, keep);
limitName(second);
onEnter(second, share);
closed.addEventListener("change", () => send("lobby.close", { closed: closed.checked }));
onClicks({
  "lobby-computer": () => send("lobby.add_computer", { level: level.value }),
  "lobby-sit": share,
  "lobby-keep": keep,
});
