// Passing a link on: through the device's share sheet where there is one, or by copying it.

import { t } from "../../locales/words.js";
import { make } from "../../ui/dom.js";
import { copyable } from "../../ui/parts.js";

/**
 * Returns whether the share sheet opened. A frame has it only if its host allows.
 * @param {string} text
 * @param {string} url
 */
export async function offerToDevice(text, url) {
  if (!navigator.share) return false;
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Returns a link in a field, with buttons that copy it and send it.
 * @param {string} name
 * @param {string} text what goes with it
 * @param {string} url
 * @param {string} [copied] what the field holds
 */
export function sendable(name, text, url, copied = url) {
  const row = copyable(name, copied);
  if (navigator.canShare?.({ text, url })) {
    const button = make("button", "button small primary", t("share.send"));
    button.addEventListener("click", () => offerToDevice(text, url));
    row.append(button);
  }
  return row;
}
