// What the lobby shares with the room's part of the pause and the box.

import { send } from "../../engine/commands.js";
import { say, t } from "../../locales/words.js";
import { find } from "../../ui/dom.js";
import { focus } from "../../ui/focus.js";
import { untilChanged } from "../../ui/parts.js";
import { guard } from "../../ui/presses.js";
import { button, html, icon, render } from "../../ui/templates.js";
import { askFirst } from "../confirm/confirm.js";

/** @import { Button, RoomScreen, Ticket } from "../../engine/frame.js" */
/** @import { Progress } from "../../net/greeting.js" */
/**
 * What is known of the room. There is no `screen` until the engine has loaded.
 * @typedef {Progress & {ticket: Ticket, screen?: RoomScreen}} Shown
 */

/**
 * @param {Button} model
 * @param {string} [sign] what a stepper's button shows in place of its label
 */
export function commandButton({ command, member, label, question, ...model }, sign) {
  function press() {
    if (model.icon) guard(); // Another row is about to move under the finger.
    return askFirst(question, () => send(/** @type {any} */ (command), { member }));
  }
  const details = { name: say(label), command, disabled: model.isDisabled };
  const caption = model.icon && t("lobby.caption", { icon: model.icon });
  const tool = model.icon ? html`${icon(model.icon)}<small>${caption}</small>` : sign;
  const look = tool ? "tool" : model.look === "link" ? "" : `button ${model.look ?? ""}`;
  return button(look, tool ?? say(label), press, details);
}

/**
 * Draws a list of buttons anew if it has changed. The focus stays on the button of the same name.
 * @template Item
 * @param {string} selector
 * @param {Item[]} items
 * @param {(item: Item) => unknown} view
 */
export function drawList(selector, items, view) {
  const [holder, held] = [find(selector), document.activeElement];
  const hasFocus = holder.contains(held);
  const list = untilChanged(JSON.stringify(items), () => items.map((item) => view(item)));
  render(list, holder);
  if (!hasFocus || held?.isConnected) return;
  const buttons = [...holder.querySelectorAll("button")].filter(({ disabled }) => !disabled);
  focus(buttons.find(({ ariaLabel }) => ariaLabel === held?.ariaLabel) ?? buttons.at(-1));
}
