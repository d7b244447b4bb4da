// Passing a link on: through the device's share sheet where there is one, or by copying it.

import { t } from "../../locales/words.js";
import { copyable } from "../../ui/parts.js";
import { button } from "../../ui/templates.js";

export const HOME = location.origin + location.pathname;

/**
 * Returns whether the share sheet opened. A frame has it only if its host allows.
 * @param {ShareData} data
 */
export const offerToDevice = async (data) =>
  navigator.share?.(data).then(
    () => true,
    ({ name }) => name === "AbortError",
  );

/**
 * Returns a link in a field, with buttons that copy it and send it.
 * @param {string} name
 * @param {string} text what goes with it
 * @param {string} url
 * @param {boolean} [copiesText]
 */
export function sendable(name, text, url, copiesText) {
  const send = button("button small primary", t("share.send"), () => offerToDevice({ text, url }));
  const copied = copiesText ? `${text} ${url}` : url;
  return copyable(name, copied, navigator.canShare?.({ text, url }) ? send : "");
}
