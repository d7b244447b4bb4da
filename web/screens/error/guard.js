// Speaks up when the page's other scripts cannot: a file of the page is missing, or the browser is
// too old for them. So it imports nothing, its sentences are in error.html, and it keeps to what
// old browsers have. Nothing needs it in turn.

const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const root = document.documentElement;
let failedFile = "";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Of the browsers in tools/bundle/browsers.mjs, Safari needs the second and Firefox the third. */
function isRecent() {
  return (
    "WebAssembly" in window &&
    "isWellFormed" in String.prototype &&
    CSS.supports("selector(:has(a))")
  );
}

/** @param {Event} event a file has not come, or a script has thrown as it started */
function noteFailure(event) {
  const { src, href } = /** @type {{src?: string, href?: string}} */ (event.target);
  const url = event instanceof ErrorEvent ? event.filename : src || href;
  if (root.dataset.broken || !url?.startsWith(assets) || !/\.(js|css)$/.test(url)) return;
  failedFile = url;
  root.dataset.broken = "file"; // The engine's loader sees this, and does not start.
}

function retry() {
  // The browser's cache may hold a bad copy.
  const reload = () => location.reload();
  fetch(failedFile, { cache: "reload" })
    .then((response) => response.blob())
    .then(reload, reload);
}

function report() {
  removeEventListener("error", noteFailure, true);
  if (!root.dataset.broken) return;
  element(`error-${root.dataset.broken}`).hidden = false;
  element("error-file").append(failedFile.slice(assets.length));
  root.removeAttribute("data-wordless");
  element("retry").hidden = !failedFile;
  // The style sheet, which would hide the rest, may be what failed.
  for (const part of document.querySelectorAll("body > :not(main), main > :not(#error)")) {
    /** @type {HTMLElement} */ (part).style.display = "none";
  }
  element("retry").replaceWith(element("retry").cloneNode(true)); // without main.js's listener
  document.body.dataset.phase = "error";
  element("retry").addEventListener("click", retry);
}

if (!isRecent()) root.dataset.broken = "browser";
addEventListener("error", noteFailure, true);
// By then the style sheet has come, and the scripts have run.
addEventListener("DOMContentLoaded", report);
