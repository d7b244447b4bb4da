// The ways into a room and out of it: the dialog that asks for a name, and "Leave the room".

import { send } from "../../engine/commands.js";
import { t } from "../../locales/words.js";
import { keyOf, newCode, readCode } from "../../net/ticket.js";
import { change, settings } from "../../storage/settings.js";
import { showDialog } from "../../ui/dialogs.js";
import { afterPaint, find, onClicks, setText, showIf } from "../../ui/dom.js";
import { onEnter } from "../../ui/text-fields.js";
import { askFirst } from "../confirm/confirm.js";
import { enter, forget, leave, retry, setAddress, shown } from "./connection.js";
import "./markup.js";
import { storedTicket, storedTickets, tabsKey, ticketFor } from "./tickets.js";

export { enter, forget, hear } from "./connection.js";

const OFFERED_MS = 24 * 3600_000;
/** @type {HTMLDialogElement} */
const dialog = find("#friends");
const [name, code, screen] = ["name", "code", "screen"].map(
  (field) => /** @type {HTMLInputElement} */ (find(`#friends-${field}`)),
);

/** The host makes the name. This only keeps out one of which nothing would show. */
const SHOWS = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const typedName = () => (SHOWS.test(name.value) ? name.value.trim().replace(/\s+/g, " ") : "");

/** @type {(field: HTMLInputElement, text: string) => void} */
function refuse(field, text) {
  setText(find(".problem", dialog), text);
  field.focus();
}

function showNotes() {
  const known = storedTicket(keyOf({ code: readCode(code.value), name: typedName() }));
  setText(find("#friends-known"), known?.text ? t("room.known", { name: known.name }) : "");
  setText(find(".problem", dialog), "");
}

/** @param {boolean} hosts */
function go(hosts) {
  const wish = { code: hosts ? newCode() : readCode(code.value), hosts, screen: screen.checked };
  if (!typedName() && !screen.checked) return refuse(name, t("room.needs-name"));
  if (!wish.code) return refuse(code, t("room.bad-code"));
  if (typedName()) change({ name: typedName() });
  const ticket = ticketFor({ ...wish, name: typedName() || t("room.screen") });
  return afterPaint().then(() => dialog.open && enter(ticket));
}

/** @param {string} [invitedTo] the code that a link gave */
export function openFriends(invitedTo = "") {
  const recent = storedTickets().filter(({ text, time }) => text && Date.now() - time < OFFERED_MS);
  const [last] = invitedTo ? [] : recent;
  dialog.toggleAttribute("data-invited", Boolean(invitedTo));
  setText(find("h2", dialog), invitedTo ? t("room.title", { code: invitedTo }) : t("room.friends"));
  find("#friends-join").classList.toggle("primary", Boolean(invitedTo));
  name.value = settings.name;
  code.value = invitedTo;
  const back = find("#friends-back");
  showIf("#friends-back", last);
  if (last) setText(back, t("room.back", { code: last.code }));
  back.onclick = () => enter(last);
  showNotes();
  showDialog(dialog);
  if (document.hasFocus())
    (name.value ? find(invitedTo ? "#friends-join" : "#friends-open") : name).focus();
}

export function openFromAddress() {
  const linked = readCode(location.hash);
  const own = storedTicket(tabsKey());
  if (shown?.ticket.code === linked && !shown.refusal) return;
  if (own?.code === linked) return enter(own);
  if (shown) send("room.leave", { for_good: false });
  forget();
  openFriends(linked);
  if (!linked) refuse(code, t("room.bad-link"));
}

function mendCode() {
  openFriends();
  [name.value, code.value] = [shown?.ticket.name ?? "", shown?.ticket.code ?? ""];
  screen.checked = Boolean(shown?.ticket.screen);
  code.focus();
}

function askToLeave() {
  const { refusal, screen, ticket } = shown ?? {};
  const known = ticket?.text ? { id: "leave", args: { hosts: ticket.hosts } } : null;
  askFirst(refusal ? null : screen ? screen.leaving : known, leave);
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

dialog.addEventListener("input", showNotes);
dialog.addEventListener("close", () => !shown && /^#room=/i.test(location.hash) && setAddress(""));
onClicks({
  "friends-open": () => go(true),
  "friends-join": () => go(false),
  "room-mend": mendCode,
  "room-retry": retry,
  "room-update": update,
  "room-leave": askToLeave,
});
// With no code yet, it is not known whether they mean to open a room or to join one.
onEnter(name, () => (code.value ? go(false) : find("#friends-open").focus()));
onEnter(code, () => go(false));
