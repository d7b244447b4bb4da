// The rooms that are kept under a name, as rows on the start screen.

import { t } from "../../locales/words.js";
import { keyOf } from "../../net/ticket.js";
import { write } from "../../storage/local.js";
import { find, icon, make } from "../../ui/dom.js";
import { askFirst } from "../confirm/confirm.js";
import { storedTickets } from "./tickets.js";

/** @import { Ticket } from "../../engine/frame.js" */

const holder = Object.assign(make("div"), { id: "kept-rooms" });
find("#saved").after(holder);

/** @param {(ticket: Ticket) => void} enter */
export function drawKeptRooms(enter) {
  /** @param {Ticket} ticket */
  function row(ticket) {
    const name = String(ticket.kept);
    const about = make("small", "", t("kept.as", { name: ticket.name }));
    const open = make("button", "button resume", make("bdi", "", name), " ", about);
    const forget = make("button", "round", icon("close"));
    forget.ariaLabel = t("kept.forget", { name });
    const question = {
      title: t("kept.forget.title", { name }),
      detail: t("kept.forget.detail"),
      keep: t("confirm.keep"),
      go: t("kept.forget.go"),
    };
    open.onclick = () => enter(ticket);
    forget.onclick = () =>
      askFirst(question, () => {
        write(keyOf(ticket), null);
        drawKeptRooms(enter);
      });
    return make("div", "saved", open, forget);
  }
  holder.replaceChildren(
    ...storedTickets()
      .filter(({ kept }) => kept)
      .map(row),
  );
}
