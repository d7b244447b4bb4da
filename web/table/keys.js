// The keyboard.

import { send } from "../engine/commands.js";
import { settings } from "../storage/settings.js";
import { KEYS, learnKey } from "./key-map.js";
import { seen } from "./press.js";

/** @import { Table } from "./table.js" */

/** The number pad's digits are the digit keys. @param {KeyboardEvent} event */
const codeOf = ({ code }) => code.replace(/^Numpad(?=\d)/, "Digit");

/**
 * @param {Table} table
 * @param {Record<string, () => void>} commands further single keys, by code
 */
export function followKeys(table, commands) {
  // Only Chromium tells the keyboard's layout, and not in a frame. Elsewhere the presses tell it.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, character] of layout) learnKey(code, character);
      table.redraw();
    },
    () => {},
  );

  addEventListener("keydown", (event) => {
    const { scene } = table;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (!event.shiftKey && learnKey(event.code, event.key)) table.redraw();
    if (scene?.phase !== "playing" && scene?.phase !== "countdown") return;
    const action = actionFor(codeOf(event));
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });

  /** @param {string} code */
  function actionFor(code) {
    const { scene } = table;
    if (!scene || !settings.keys) return undefined;
    for (const [set, keys] of KEYS.entries()) {
      const name = Object.keys(keys).find((pile) => keys[pile] === code);
      const seat = scene.own[set] ?? scene.own[0];
      if (seat === undefined) break;
      if (name === "F" && settings.pick) return () => send("table.key", { pile: "F", seat });
      if (name && scene.piles[seat + name]) {
        return () => {
          table.showKeys();
          send("table.key", seen(scene, seat + name));
        };
      }
    }
    return commands[code];
  }
}
