// The lobby: the invitation, who is there, and the game.

import { say, t } from "../../locales/words.js";
import { qrCode } from "../../net/qr.js";
import { change } from "../../storage/settings.js";
import { find, make, onClicks, setAttribute, setText } from "../../ui/dom.js";
import { copyable } from "../../ui/parts.js";
import { askFirst } from "../confirm/confirm.js";
import { levelOptions } from "../players/players.js";
import { limitName, onEnter } from "./fields.js";
import { ask, redraw } from "./parts.js";
import { row, seating, seatRows, watcherRows } from "./people.js";
import { invitation } from "./ticket.js";

/** @import { Shown } from "./stay.js" */

const lobby = find("#lobby");
const [closed, screen, second, level, length] = ["closed", "screen", "second", "level", "game"].map(
  (name) => /** @type {HTMLInputElement} */ (find(`#lobby-${name}`)),
);

/** @type {(id: string, isShown: unknown) => void} */
const showIf = (id, isShown) => setAttribute(find(id), "hidden", !isShown);

/** @param {Shown} room */
export function drawInvitation({ ticket: { code } }) {
  const link = invitation(code);
  const picture = () => {
    const svg = qrCode(link);
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", t("room.qr"));
    return [svg, make("b", "code", code)];
  };
  setAttribute(find("#invitation"), "data-invite", link);
  for (const holder of document.querySelectorAll(".room-code")) redraw(holder, code, picture);
  redraw(find("#lobby-link"), code, () => [copyable(t("room.link"), link)]);
  showIf("#lobby-send", navigator.share);
  find("#lobby-send").onclick = () => navigator.share?.({ url: link }).catch(() => undefined);
}

/** @param {Shown} room */
export function drawLobby({ ticket, state, names, rank, refusal, step, mayShare }) {
  const hosts = Boolean(rank);
  const isOpen = !refusal && (state ? state.inLobby : names && !ticket.text);
  const hosting = state?.devices.find(({ id }) => id === state.roster.host);
  const host = hosting?.name ?? names?.[0];
  const isNamed = isOpen && host && !hosting?.screen;
  const title = isNamed ? t("room.hosts", { name: host }) : t("room.title", ticket);
  setText(find("h1", lobby), title);
  setAttribute(lobby, "data-open", Boolean(isOpen));
  setAttribute(lobby, "data-hosts", hosts);
  showIf("#invitation", isOpen && !(step?.failed && (hosts || ticket.hosts)));
  showIf("#lobby-start", isOpen && (hosts || (ticket.hosts && !state)));
  setAttribute(find("#lobby-start"), "disabled", !state || Boolean(state.obstacle));
  showIf("#lobby-terms", state);
  const present = state?.devices.filter((device) => device.state !== "absent");
  const heard = isOpen ? (present?.map(({ name }) => name) ?? names ?? []) : [];
  setText(find("#lobby-present"), heard.length ? t("room.present", { names: heard }) : "");

  const tags = [t("room.tag.state", { how: "loading" })];
  const device = /** @type {const} */ ({ state: "loading" });
  const arrivals = () => heard.map((name) => row({ name, emblem: "mark-0", tags, device }));
  const from = [isOpen, state ?? names, hosts];
  redraw(find("#lobby-seats"), from, () => (isOpen && state ? seatRows(state, hosts) : arrivals()));
  redraw(find("#lobby-watchers"), from, () => (isOpen && state ? watcherRows(state, hosts) : []));
  showIf("#lobby-add", hosts && state?.hasSeat);
  showIf("#lobby-share", mayShare);
  if (!state) return;

  setText(
    find("#lobby-rules"),
    state.rules
      .slice(hosts ? 1 : 0)
      .map(say)
      .join(" · "),
  );
  redraw(length, state.roster.length, () => {
    const usual = [...find("#game").querySelectorAll("option")].map(({ text, value }) => [
      value,
      text,
    ]);
    const options = new Map(
      /** @type {[string, string][]} */ ([...usual, [state.roster.length, say(state.rules[0])]]),
    );
    return [...options].map(([value, text]) => new Option(text, value));
  });
  length.value = state.roster.length;
  length.disabled = screen.disabled = Boolean(state.totals);
  showIf("#lobby-new-match", hosts && state.totals);
  closed.checked = state.roster.closed;
  screen.checked = state.devices.some((each) => each.id === state.you && each.screen);
}

/**
 * In the box after a hand, the host can seat whoever has been watching.
 * @param {Shown} room
 */
export function drawNewcomers({ state, rank }) {
  const waiting = state?.devices.filter(({ seated, screen }) => !seated && !screen) ?? [];
  const offered = rank && state?.hasSeat && !state.inLobby ? waiting : [];
  redraw(
    find("#box-newcomers"),
    offered.map(({ id }) => id),
    () => offered.map(seating),
  );
}

export function clearLobby() {
  for (const list of lobby.querySelectorAll("ul")) redraw(list, null, () => []);
  setAttribute(find("#invitation"), "data-invite", null);
}

function clearTotals() {
  const [title, detail] = [t("room.clear.title"), t("room.clear.detail")];
  askFirst({ title, detail, keep: t("confirm.keep"), go: t("room.clear") }, () => ask("new_match"));
}

function share() {
  if (second.value.trim()) ask("share", { name: second.value });
  else second.focus();
  second.value = "";
}

limitName(second);
onEnter(second, share);
length.addEventListener("change", () => change({ game: length.value }));
closed.addEventListener("change", () => ask("close", { closed: closed.checked }));
screen.addEventListener("change", () => ask("be_screen", { screen: screen.checked }));
level.append(...levelOptions());
level.value = ENGINE.standard.level;
onClicks({
  "lobby-start": () => ask("start"),
  "lobby-computer": () => ask("add_computer", { level: level.value }),
  "lobby-sit": share,
  "lobby-new-match": clearTotals,
  "lobby-house-rules": () => find("#menu [data-opens=house-rules]").click(),
});
