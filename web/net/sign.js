import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { hashes, schnorr } from "@noble/secp256k1";
import { hashOf } from "./secret.js";

hashes.sha256 = sha256;

/**
 * @typedef {{kind: number, tags: string[][], content: string}} Unsigned
 */

/** Gives a function that dates and signs Nostr events (NIP-01), under a fresh key. */
export function signer() {
  const { secretKey, publicKey } = schnorr.keygen();
  const pubkey = bytesToHex(publicKey);
  return (/** @type {Unsigned} */ { kind, tags, content }, /** @type {number} */ date) => {
    const time = Math.floor(date / 1000);
    const id = hashOf(JSON.stringify([0, pubkey, time, kind, tags, content]));
    const sig = bytesToHex(schnorr.sign(hexToBytes(id), secretKey));
    return { id, pubkey, created_at: time, kind, tags, content, sig };
  };
}
