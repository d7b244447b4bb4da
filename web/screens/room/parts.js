// What the lobby shares with the room's part of the pause and the box.

import { send } from "../../engine/link.js";
import { language, say } from "../../locales/words.js";
import { find, icon, make, onClick, setAttribute } from "../../ui/dom.js";
import { focus } from "../../ui/focus.js";
import { guard } from "../../ui/presses.js";
import { askFirst } from "../confirm/confirm.js";

/** @import { Button, Question, RoomScreen, Ticket } from "../../engine/frame.js" */
/** @import { Progress } from "../../net/greeting.js" */
/**
 * What is known of the room. There is no `screen` until the engine has loaded.
 * @typedef {Progress & {ticket: Ticket, screen?: RoomScreen}} Shown
 */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** @type {(selector: string, isShown: unknown) => void} */
export const showIf = (selector, isShown) => setAttribute(find(selector), "hidden", !isShown);

/** @type {(question: Question | null | undefined, action: () => unknown) => unknown} */
export function afterAsking(question, action) {
  if (!question) return action();
  const { title, detail, keep, go } = question;
  return askFirst({ title: say(title), detail: say(detail), keep: say(keep), go: say(go) }, action);
}

/**
 * @param {Button} model
 * @param {string} [sign] what a stepper's button shows in place of its label
 */
export function button(model, sign) {
  const { command, member, label, caption, question, look } = model;
  const element = model.icon
    ? make("button", "tool", icon(model.icon), make("small", "", caption ? say(caption) : ""))
    : make(
        "button",
        sign ? "tool" : look === "link" ? "" : `button ${look ?? ""}`,
        sign ?? say(label),
      );
  element.dataset.command = command;
  onClick(element, () => {
    if (model.icon) guard(); // Another row is about to move under the finger.
    return afterAsking(question, () => send(command, member ? { member } : {}));
  });
  const disabled = Boolean(model.isDisabled);
  return Object.assign(element, { type: "button", ariaLabel: say(label), disabled });
}

/**
 * Refills an element if its data or language has changed. The focus stays on the button of the
 * same name.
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
  const buttons = [...element.querySelectorAll("button")].filter(({ disabled }) => !disabled);
  if (held) focus(buttons.find(({ ariaLabel }) => ariaLabel === held) ?? buttons.at(-1));
}
