/**
 * Opens the offline store. Copies of the site on one origin each have their own.
 * @param {string} root the site's address
 */
export const openStore = (root) => caches.open(`nertz ${root}`);
