// A ticket gets a device into a room: it has the room's code, and a secret token for one seat.

import { invitingPage } from "./embedder.js";

/** No two of these look or sound alike. */
const LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 10;

/** @param {number} length */
const randomText = (length) =>
  [...crypto.getRandomValues(new Uint8Array(length))].map((n) => LETTERS[n % 32]).join("");

/**
 * Reads a code or a link as people type and paste them. Returns "" if it is neither.
 * @param {string} typed
 */
export function readCode(typed) {
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^.*#ROOM=/s, "")
    .split(/[?&]/)[0];
  const plain = text.replace(/%[0-9A-F]{2}|[^0-9A-Z]/g, "");
  const code = plain.replace(/O/g, "0").replace(/[IL]/g, "1");
  return code.length === CODE_LENGTH ? `${code.slice(0, 5)}-${code.slice(5)}` : "";
}

export const newCode = () => readCode(randomText(CODE_LENGTH));
export const newToken = () => randomText(32);

/** @param {string} code */
export const invitation = (code) => `${invitingPage()}#room=${code}`;

/**
 * Each name has its own ticket, so that two windows can be two players.
 * @param {{code: string, name: string}} ticket
 */
export const keyOf = ({ code, name }) => `${ENGINE.keys.rooms}${code}:${name.toLowerCase()}`;
