// Fields for a name or a code.

/**
 * Keeps a name to its length, in characters as a person counts them.
 * @param {HTMLInputElement} field
 */
export function limitName(field) {
  const cut = () => {
    const text = field.value;
    // Firefox has had the segmenter only since 125.
    const parts = Intl.Segmenter
      ? [...new Intl.Segmenter().segment(text)].map((p) => p.segment)
      : [...text];
    if (parts.length > ENGINE.room.name) field.value = parts.slice(0, ENGINE.room.name).join("");
  };
  field.addEventListener(
    "input",
    (event) => /** @type {InputEvent} */ (event).isComposing || cut(),
  );
  field.addEventListener("compositionend", cut);
}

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
