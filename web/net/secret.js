// A room's keys. Its code gives the topic that relays see and a key for notices, and each link
// agrees on keys of its own. Plain HTTP has no `crypto.subtle`, so the ciphers come from a library.
import { gcm } from "@noble/ciphers/aes.js";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToUtf8, managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { pbkdf2Async } from "@noble/hashes/pbkdf2.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as native from "@noble/hashes/webcrypto.js";
import { getSharedSecret, keygen } from "@noble/secp256k1";

// A relay can test guesses against the topic, and a code has only about 50 bits. These values and
// the notices' cipher must never change, or pages of two versions could not find each other.
const SALT = "nertz room 1";
const STRETCH = { c: 220_000, dkLen: 64 };

export const randomId = () => bytesToHex(randomBytes(8));

/** @param {string} text */
export const hashOf = (text) => bytesToHex(sha256(utf8ToBytes(text)));

/** @param {string} code */
export async function deriveSecret(code) {
  // The browser's own, where there is one, is five times as quick.
  const stretched = globalThis.crypto.subtle
    ? native.pbkdf2(native.sha512, code, SALT, STRETCH)
    : pbkdf2Async(sha512, code, SALT, STRETCH);
  return new Secret(await stretched);
}

/** One end's half of a link's key agreement. `key` is public. */
export function keyPair() {
  const { secretKey, publicKey } = keygen();
  return { secretKey, key: bytesToHex(publicKey) };
}

/** Turns JSON values into base64 texts that only the holder of a key can read, and back. */
export class Seal {
  /**
   * @param {{encrypt: (plain: Uint8Array) => Uint8Array}} outgoing
   * @param {{decrypt: (sealed: Uint8Array) => Uint8Array}} incoming
   */
  constructor(outgoing, incoming) {
    this.outgoing = outgoing;
    this.incoming = incoming;
  }

  /** @param {object} value */
  close(value) {
    const sealed = this.outgoing.encrypt(utf8ToBytes(JSON.stringify(value)));
    return btoa(Reflect.apply(String.fromCharCode, null, sealed));
  }

  /**
   * Returns undefined for whatever was not sealed with the right key.
   * @param {string} text
   */
  open(text) {
    try {
      const binary = atob(text);
      const sealed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
      return JSON.parse(bytesToUtf8(this.incoming.decrypt(sealed)));
    } catch {
      return undefined;
    }
  }
}

export class Secret {
  #key;

  /** @param {Uint8Array} bytes 64 of them, stretched from the code */
  constructor(bytes) {
    this.topic = bytesToHex(bytes.slice(0, 32));
    this.#key = bytes.slice(32);
    const cipher = managedNonce(gcm)(this.#key);
    this.notices = new Seal(cipher, cipher);
  }

  /**
   * The seal of one link, with a key for each direction. It takes the room's code and one of the
   * two secret keys to make it. Returns undefined if `theirs` is no public key.
   * @param {ReturnType<typeof keyPair>} own
   * @param {string} theirs
   */
  link(own, theirs) {
    try {
      const shared = getSharedSecret(own.secretKey, hexToBytes(theirs));
      const cipher = (/** @type {string} */ direction) =>
        managedNonce(xchacha20poly1305)(
          hkdf(sha256, shared, this.#key, utf8ToBytes(direction), 32),
        );
      return new Seal(cipher(own.key + theirs), cipher(theirs + own.key));
    } catch {
      return undefined;
    }
  }
}
