/** Ends the key under which a packed file's contents are stored. */
export const UNPACKED = "?unpacked";

/**
 * Copies of the site on one origin each have an offline store of their own.
 * @param {string} root the site's address
 */
const nameOf = (root) => `nertz ${root}`;

/** @param {string} root */
export const openStore = (root) => caches.open(nameOf(root));

/**
 * Looks in the store without making one, which would hold a first visit up.
 * @param {string} root
 * @param {string} key
 */
export const findInStore = async (root, key) => caches.match(key, { cacheName: nameOf(root) });

/** @param {string} root */
export const deleteStore = (root) => caches.delete(nameOf(root));

/**
 * Adds to the store. The engine's worker and the service worker take turns at this, so that the
 * second finds what the first has put there.
 * @param {string} root
 * @param {(store: Cache) => Promise<unknown>} fill
 */
export const fillStore = async (root, fill) =>
  navigator.locks.request(nameOf(root), async () => fill(await openStore(root)));
