// Turns a room's code into the topic that relays see, and a key for all that they pass on.
import { decodeBytes, toHex } from "@trystero-p2p/core";

/** @typedef {Awaited<ReturnType<typeof deriveSecret>>} Secret */

// A relay can test guesses against the topic, and a code has only about 50 bits.
const STRETCH = {
  name: "PBKDF2",
  hash: "SHA-512",
  iterations: 220_000,
  salt: new TextEncoder().encode("nertz room 1"),
};
const IV_BYTES = 12;

/** @param {number} length */
const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

export const randomId = () => toHex(randomBytes(8));

/** @param {string} code */
export async function deriveSecret(code) {
  const { subtle } = crypto;
  const text = new TextEncoder();
  const weak = await subtle.importKey("raw", text.encode(code), "PBKDF2", false, ["deriveBits"]);
  const bytes = new Uint8Array(await subtle.deriveBits(STRETCH, weak, 512));
  const key = await subtle.importKey("raw", bytes.slice(32), "AES-GCM", false, [
    "encrypt",
    "decrypt",
  ]);
  return {
    topic: toHex(bytes.slice(0, 32)),

    /** @param {object} message */
    async seal(message) {
      const iv = randomBytes(IV_BYTES);
      const plain = text.encode(JSON.stringify(message));
      const sealed = new Uint8Array(await subtle.encrypt({ name: "AES-GCM", iv }, key, plain));
      return btoa(String.fromCharCode(...iv, ...sealed));
    },

    /**
     * Rejects whatever was not sealed with this code.
     * @param {string} sealed
     */
    async unseal(sealed) {
      const data = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
      const iv = data.slice(0, IV_BYTES);
      const plain = await subtle.decrypt({ name: "AES-GCM", iv }, key, data.slice(IV_BYTES));
      return JSON.parse(decodeBytes(plain));
    },
  };
}
