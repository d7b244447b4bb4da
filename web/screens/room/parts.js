// What the room's screens share.

import { send } from "../../engine/link.js";
import { language, say } from "../../locales/words.js";
import { showMessage } from "../../ui/dialogs.js";
import { focus } from "../../ui/focus.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Sends one of the requests in nertz/room/requests.py.
 * @param {string} request
 */
export async function ask(request, fields = {}) {
  const { error } = await send("room.ask", { request, fields });
  if (error) showMessage(say(error.message));
}

/**
 * Refills an element if its data or language has changed. The focus stays on the control of the same name.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function redraw(element, data, children) {
  const text = JSON.stringify([data, language()]);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const held = element.contains(document.activeElement) && document.activeElement?.ariaLabel;
  element.replaceChildren(...children());
  const buttons = [...element.querySelectorAll("button")];
  if (held) focus(buttons.find(({ ariaLabel }) => ariaLabel === held) ?? buttons.at(-1));
}
