// Life in another site's iframe: messages to and from the parent, and manners.

import { send } from "../engine/commands.js";
import { roomsAreOff } from "../net/embedder.js";
import { framed, hideMessage } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";

let isReady = false;
/** Whether any of the frame shows. */
export let isInView = true;

/**
 * The host's origin is not known, and nothing that is posted is secret.
 * @param {object} message
 */
export function post(message) {
  if (framed) window.parent.postMessage({ nertz: ENGINE.embedding, ...message }, "*");
}

/** @type {(key: string, value: unknown) => unknown} */
const bigAsText = (_, value) => (typeof value === "bigint" ? `${value}` : value);

/**
 * Errors for the host's programmer are in English.
 * @param {unknown} data
 */
async function passOn(data) {
  if (!isReady || ["loading", "error"].includes(document.body.dataset.phase ?? "")) {
    throw new Error("the game is not ready: wait for its ready message");
  }
  const message = JSON.parse(JSON.stringify(data ?? null, bigAsText));
  const { error } = await send("embedding.hear", { message });
  if (error) throw new Error(error.text);
  if (message.type === "start") hideMessage();
}

export function reportReady() {
  isReady = true;
  post({ type: "ready", phase: document.body.dataset.phase });
}

/** The host offers it with `allow="fullscreen"`. */
function offerFullScreen() {
  for (const button of document.querySelectorAll("[data-full-screen]")) {
    button.toggleAttribute("hidden", !document.fullscreenEnabled);
    button.ariaPressed = "false";
    button.addEventListener("click", () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    );
    document.addEventListener("fullscreenchange", () => {
      button.ariaPressed = String(Boolean(document.fullscreenElement));
    });
  }
}

/** @param {() => void} onView runs when `isInView` may have changed */
export function embed(onView) {
  if (!framed) return;
  const { classList } = document.body;
  classList.add("embedded", "untouched");
  document.documentElement.style.overscrollBehavior = "auto"; // scrolling goes on to the host
  addEventListener("pointerup", () => classList.remove("untouched"), { once: true });
  offerFullScreen();
  if (roomsAreOff()) find("#play-friends").hidden = true;
  const watcher = new IntersectionObserver((seen) => {
    isInView = seen.at(-1)?.isIntersecting ?? true;
    onView();
  });
  watcher.observe(document.documentElement);
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    passOn(data).catch((/** @type {Error} */ { message }) => post({ type: "error", message }));
  });
}
