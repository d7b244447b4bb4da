// Reads rooms.json, which a site's owner may have edited by hand.

import { roomsAreOff } from "./embedder.js";

/**
 * @typedef {object} Settings
 * @property {string[]} relays
 * @property {RTCConfiguration} rtc
 * @property {boolean} carry whether texts may go through the relays
 * @property {number} clockError how far the site's clock is ahead of this device's, in ms
 */

const PATIENCE_MS = 10_000;

/** Why there can be no room, as the id and detail of a step. */
export class Refusal extends Error {
  /**
   * @param {"off" | "bad-settings" | "unsupported"} id
   * @param {string} [detail]
   */
  constructor(id, detail = "") {
    super(`${id} ${detail}`);
    this.id = id;
    this.detail = detail;
  }
}

/**
 * @template T
 * @param {string} detail what to blame if `read` throws
 * @param {() => T | Promise<T>} read
 */
async function blaming(detail, read) {
  try {
    return await read();
  } catch {
    throw new Refusal("bad-settings", detail);
  }
}

/** @param {ArrayBuffer} bytes */
function parse(bytes) {
  // Windows PowerShell saves UTF-16. The decoder drops a byte-order mark of either kind.
  const encoding = new Uint8Array(bytes)[0] === 0xff ? "utf-16le" : "utf-8";
  const settings = JSON.parse(new TextDecoder(encoding).decode(bytes).trim() || "{}");
  if (settings.constructor !== Object) throw new TypeError();
  return settings;
}

/** @param {string} text */
function relayAddress(text) {
  const url = new URL(text.includes("://") ? text : `wss://${text.trim()}`);
  if (!["ws:", "wss:"].includes(url.protocol) || url.hash) throw new TypeError();
  return url.href;
}

/** @param {RTCConfiguration} rtc */
const tryOut = (rtc) => window.RTCPeerConnection && new RTCPeerConnection(rtc).close();

/** @returns {Promise<Settings>} */
export async function readSettings() {
  if (roomsAreOff()) throw new Refusal("off");
  const [response, bytes] = await blaming("unreachable", async () => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch("rooms.json", { cache: "no-store", signal });
    return /** @type {const} */ ([response, await response.arrayBuffer()]);
  });
  if (response.status === 404) throw new Refusal("off");
  if (!response.ok) throw new Refusal("bad-settings", "unreachable");

  const file = await blaming("json", () => parse(bytes));
  const relays = await blaming("relays", () => [file.relays ?? []].flat().map(relayAddress));
  if (!relays.length) throw new Refusal("off");
  const carry = file.carry ?? true;
  if (typeof carry !== "boolean") throw new Refusal("bad-settings", "carry");
  if (!carry && !window.RTCPeerConnection) throw new Refusal("unsupported", "webrtc");
  // Always a list, or Trystero would fall back on STUN servers of its own choice.
  const iceServers = [file.iceServers ?? []].flat();
  const iceTransportPolicy = file.iceTransportPolicy ?? "all";
  await blaming("iceServers", () => tryOut({ iceServers }));
  await blaming("iceTransportPolicy", () => tryOut({ iceTransportPolicy }));
  return {
    relays: [...new Set(relays)],
    carry,
    rtc: { iceServers, iceTransportPolicy },
    clockError: Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0,
  };
}
