// This browser's tickets to the rooms that it has been in. The engine keeps each up to date.

import { keyOf, newToken } from "../../net/ticket.js";
import { parsed, readAll, write } from "../../storage/local.js";

/** @import { Ticket } from "../../engine/frame.js" */

const THIS_TAB = "nertz:room";

/** Returns the stored tickets, the latest first. */
export function storedTickets() {
  const tickets = Object.entries(readAll())
    .filter(([key]) => key.startsWith(ENGINE.keys.rooms))
    .map(([, text]) => /** @type {Ticket} */ (parsed(text)))
    .filter((found) =>
      [found?.code, found?.name, found?.token].every((v) => typeof v === "string"),
    );
  return tickets.sort((one, other) => other.time - one.time);
}

/** @param {string} key */
export const storedTicket = (key) => storedTickets().find((ticket) => keyOf(ticket) === key);

/**
 * Returns the ticket of someone who has been in the room before, or else stores a new one.
 * @param {Pick<Ticket, "code" | "name" | "screen" | "hosts">} wish
 * @returns {Ticket}
 */
export function ticketFor(wish) {
  const known = storedTicket(keyOf(wish));
  if (known?.text || known?.hosts) return { ...known, screen: wish.screen };
  const token = known?.token ?? newToken();
  const ticket = { version: ENGINE.room.saved, ...wish, token, time: Date.now() };
  write(keyOf(wish), JSON.stringify(ticket));
  return ticket;
}

/**
 * Returns the key of the ticket that this tab last used, after setting it if one is given.
 * @param {string} [key]
 */
export function tabsKey(key) {
  try {
    if (key !== undefined) sessionStorage.setItem(THIS_TAB, key);
    return sessionStorage.getItem(THIS_TAB) ?? "";
  } catch {
    return ""; // Storage is blocked, as the player has been told.
  }
}
