// Serves the site from the offline store.
//
// Builds cannot mix: the pages are part of this script, and they name every asset by its hash.
// So a new build takes over as soon as it is stored, while open pages go on with the old files.
import { deleteStore, fillStore, openStore, UNPACKED } from "./engine/store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const addresses = new Set(ASSETS.map(([path]) => root + path));
/** The page names its languages in this script's address, the player's own first. No others are stored. */
const languages = (new URLSearchParams(location.search).get("lang") ?? "en").split(",");
const needed = ASSETS.filter(([path]) => languages.includes(SPOKEN_IN[path] ?? languages[0]));
const CATALOGUE = /assets\/words-/;
/** On a developer's machine one port serves one project after another. */
const isLoopback = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const POLICIES = [
  "content-security-policy",
  "referrer-policy",
  "x-content-type-options",
  "x-frame-options",
  "permissions-policy",
];
const HOST_PATIENCE_MS = 5000;

const storedHeaders = async () => (await (await openStore(root)).match(root))?.headers;

/** @param {Headers} [headers] */
const allowedRelays = (headers) =>
  /connect-src[^;]*/.exec(headers?.get("content-security-policy") ?? "")?.[0];

/**
 * Asks the host for the front page, and stores its policies, which an owner may change with no
 * build. Says whether the answer was Nertz, and rejects if there was none.
 * @param {RequestInit} how
 */
async function askHost(how) {
  const response = await fetch(root, how);
  if (response.status >= 500) throw new Error(`The host answered ${response.status}`);
  if (!(await response.text()).includes('<meta name="build"')) return false;
  const headers = [...response.headers].filter(([name]) => POLICIES.includes(name));
  await (await openStore(root)).put(root, new Response(null, { headers }));
  return true;
}

/** @param {Cache} store */
async function storeAssets(store) {
  const storing = needed.map(async ([path, integrity]) => {
    const url = root + path;
    // A file that the engine has stored unpacked will do.
    if ((await store.match(url, { ignoreVary: true })) ?? (await store.match(url + UNPACKED)))
      return;
    // The second try is for a bad copy in the HTTP cache, which would block every later update.
    await store
      .add(new Request(url, { integrity }))
      .catch(() => store.add(new Request(url, { integrity, cache: "reload" })));
  });
  // The HTTP cache's copy of the front page will do only if nothing newer is known.
  await Promise.all([...storing, (await storedHeaders()) ?? askHost({ cache: "force-cache" })]);
}

async function dropOtherBuilds() {
  const store = await openStore(root);
  const unused = (await store.keys()).filter(
    ({ url }) => url !== root && !addresses.has(url.split("?")[0]),
  );
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(unused.map((request) => store.delete(request)));
}

/** @param {Request} request */
async function asset(request) {
  const store = await openStore(root);
  const stored = await store.match(request, { ignoreVary: true });
  if (stored || !CATALOGUE.test(request.url)) return stored ?? fetch(request);
  // Offline, a link or a browser that asks for another language gets the one that is here.
  const [[path]] = needed.filter(
    ([path]) => CATALOGUE.test(path) && SPOKEN_IN[path] === languages[0],
  );
  return fetch(request).catch(
    async () => (await store.match(root + path, { ignoreVary: true })) ?? Response.error(),
  );
}

/**
 * @param {string} name
 * @param {FetchEvent} event
 */
async function page(name, event) {
  const signal = AbortSignal.timeout(HOST_PATIENCE_MS);
  const isStillHere = askHost({ cache: "no-store", signal }).catch(() => true);
  event.waitUntil(isStillHere);
  // Only on loopback does the answer come at no cost, so only there is it waited for.
  if (isLoopback && !(await isStillHere)) {
    event.waitUntil(Promise.all([worker.registration.unregister(), deleteStore(root)]));
    return fetch(event.request);
  }
  const headers = await storedHeaders();
  event.waitUntil(isStillHere.then(() => reloadIfOutdated(event.resultingClientId, headers)));
  return textResponse(PAGES[name], name.endsWith(".html") ? "html" : "plain", headers);
}

/**
 * A page's policy cannot change while it is open, and an old one refuses the relays that rooms.json
 * names today. Waiting for the host's answer would slow every visit, for the sake of a rare one.
 * @param {string} id the page's
 * @param {Headers} [served] its headers
 */
async function reloadIfOutdated(id, served) {
  if (allowedRelays(served) === allowedRelays(await storedHeaders())) return;
  (await worker.clients.get(id))?.postMessage("new policy");
}

/**
 * Offline, a rules page that is not stored leads to the one in the player's language.
 * @param {string} path
 */
async function storedRules(path) {
  const stored = await (await openStore(root)).match(root + RULES[path], { ignoreVary: true });
  if (stored) return textResponse(await stored.text(), "html", await storedHeaders());
  const own = Object.keys(RULES).find((other) => SPOKEN_IN[RULES[other]] === languages[0]);
  return own === path ? Response.error() : Response.redirect(root + own);
}

/**
 * @param {string} body
 * @param {"html" | "plain"} type
 * @param {Headers} [policies]
 */
function textResponse(body, type, policies) {
  const headers = new Headers(policies);
  headers.set("Content-Type", `text/${type}; charset=utf-8`);
  return new Response(body, { headers });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fillStore(root, storeAssets).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page that has started says which build it is. If that is this one, the old files can go.
worker.addEventListener("message", (event) => {
  if (event.data === BUILD) event.waitUntil(dropOtherBuilds());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const name = request.url.slice(root.length).split(/[?#]/)[0] || "index.html";
  const folder = name.replace(/index\.html$/, "");
  if (Object.hasOwn(PAGES, name)) event.respondWith(page(name, event));
  else if (Object.hasOwn(RULES, folder))
    event.respondWith(fetch(request).catch(() => storedRules(folder)));
  else if (name.startsWith("assets/")) event.respondWith(asset(request));
});
