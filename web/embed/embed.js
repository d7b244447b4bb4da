// Life in another site's iframe: messages to and from the parent, and manners.

import { listen, send } from "../engine/link.js";
import { framed, hideMessage } from "../ui/dialogs.js";

let isReady = false;

/**
 * The host's origin is not known, and nothing that is posted is secret.
 * @param {object} message
 */
function post(message) {
  if (framed) window.parent.postMessage({ nertz: ENGINE.embedding, ...message }, "*");
}

/** @type {(key: string, value: unknown) => unknown} */
const bigAsText = (_, value) => (typeof value === "bigint" ? `${value}` : value);

/**
 * Errors for the host's programmer are in English.
 * @param {unknown} data
 */
async function obey(data) {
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

/** @param {(inView: boolean) => void} onView */
export function embed(onView) {
  if (!framed) return;
  const { classList } = document.body;
  classList.add("embedded", "untouched");
  document.documentElement.style.overscrollBehavior = "auto"; // scrolling goes on to the host
  addEventListener("pointerup", () => classList.remove("untouched"), { once: true });
  offerFullScreen();
  const watcher = new IntersectionObserver((seen) => onView(seen.at(-1)?.isIntersecting ?? true));
  watcher.observe(document.documentElement);
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    obey(data).catch((/** @type {Error} */ { message }) => post({ type: "error", message }));
  });
  listen(({ posts }) => posts?.forEach(post));
}
