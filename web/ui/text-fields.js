// Fields for a name or a code.

/**
 * Keeps a field that has `data-name` to a name's length, in characters as a person counts them.
 * @param {Event} event
 */
function limitName(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!field.hasAttribute("data-name") || /** @type {InputEvent} */ (event).isComposing) return;
  // Firefox has had the segmenter only since 125.
  const parts = Intl.Segmenter
    ? [...new Intl.Segmenter().segment(field.value)].map((part) => part.segment)
    : [...field.value];
  if (parts.length > ENGINE.room.name) field.value = parts.slice(0, ENGINE.room.name).join("");
}

for (const type of ["input", "compositionend"]) addEventListener(type, limitName, true);

/**
 * A sandboxed frame never submits a form.
 * @param {HTMLInputElement} field
 * @param {() => unknown} action
 */
export function onEnter(field, action) {
  field.addEventListener("keydown", (event) => {
    // Safari ends an input method's word before its Enter, and marks that key only by code 229.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    action();
  });
}
