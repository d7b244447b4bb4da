// What the start screen offers to take up again: unfinished matches, and rooms with a name.

import { keyed } from "lit-html/directives/keyed.js";
import { send } from "../../engine/commands.js";
import { t } from "../../locales/words.js";
import { keyOf } from "../../net/ticket.js";
import { write } from "../../storage/local.js";
import { lengthFields, previewOffers } from "../../storage/preview.js";
import { find } from "../../ui/dom.js";
import { guard } from "../../ui/presses.js";
import { button, html, icon, render } from "../../ui/templates.js";
import { askFirst } from "../confirm/confirm.js";
import { lengthName } from "../fields.js";
import { inRooms } from "../room/door.js";
import { storedTickets } from "../room/tickets.js";
import { begin } from "./begin.js";

/** @import { Offer, Summary, Ticket } from "../../engine/frame.js" */

const LEVELS_NAMED = 3;
let offered = previewOffers();

/** @param {Summary} summary */
function describe({ players, length, hand, date }) {
  if (date) return t("purpose.dated", { name: t("purpose.daily"), date });
  const levels = players.filter((player) => ENGINE.levels.includes(player));
  const table = t("saved.table", {
    people: players.length - levels.length,
    computers: levels.length,
    levels:
      levels.length > LEVELS_NAMED
        ? t("saved.computers", { count: levels.length })
        : levels.map((level) => t("level", { level })),
  });
  return t("saved.match", { table, length: lengthName(lengthFields(length)), hand });
}

/** @type {(words: unknown, open: () => unknown, name: string, remove: () => unknown) => unknown} */
const row = (words, open, name, remove) => html`
  <div class="saved">
    ${button("button resume", words, () => void open())}
    ${button("round", icon("close"), remove, { name })}
  </div>`;

/** @param {Offer} offer */
function matchRow({ name, summary }) {
  const match = describe(summary);
  const args = { match, detail: summary.date && { id: "stake.daily" } };
  const words = html`${t("saved.resume")} <small>${match}</small>`;
  const discard = () => askFirst({ id: "discard", args }, () => send("match.discard", { name }));
  return row(words, () => begin("match.resume", { name }), t("saved.discard", { match }), discard);
}

/** @param {Ticket} ticket */
function roomRow(ticket) {
  const args = { name: ticket.kept };
  const person = t("kept.as", { name: ticket.name });
  const words = html`<bdi>${ticket.kept}</bdi> <small>${person}</small>`;
  const forget = () =>
    askFirst({ id: "forget", args }, () => {
      write(keyOf(ticket), null);
      drawOffers();
    });
  return row(words, () => inRooms(({ enter }) => enter(ticket)), t("kept.forget", args), forget);
}

/** @param {Offer[]} offers */
const asText = (offers) => JSON.stringify(offers.map(({ name, summary }) => [name, summary]));

export function drawOffers(offers = offered) {
  if (asText(offers) !== asText(offered)) guard();
  offered = offers;
  const kept = storedTickets().filter(({ kept }) => kept);
  // A row that goes must not hand its focused button on to the next.
  const key = asText(offers) + kept.map(keyOf);
  render(keyed(key, [offers.map(matchRow), kept.map(roomRow)]), find("#saved"));
}

drawOffers();
addEventListener("worded", () => drawOffers());
