// What counts as pressing a button: not a finger that was already on its way, but any other finger.

/** How long it takes to notice that the screen has changed, and to hold back. */
const GUARD_MS = 400;
const PRESSABLE = ":is(a, button, summary, label, input, select):not([data-pile])";
const SCREENS = "dialog, #menu";

/** @type {Map<number, {control: Element | null, hadCompany: boolean, isStray: boolean}>} */
const presses = new Map();
/**
 * The browser's own click for the press that has just ended, if that is to be dropped.
 * @type {{within: Element, at: number} | undefined}
 */
let unwanted;
let guardTimer = 0;
/** Where the control that was last pressed lay at that moment. */
export let lastPressed = new DOMRect();

export const isGuarded = () => document.body.hasAttribute("data-guarded");

/** Call it when buttons open or move: they ignore the taps and keys of their first moments. */
export function guard() {
  document.body.toggleAttribute("data-guarded", true);
  for (const press of presses.values()) press.isStray = true;
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => document.body.removeAttribute("data-guarded"), GUARD_MS);
}

for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  addEventListener(type, (event) => {
    const inScreen = event.target instanceof Element && event.target.closest(SCREENS);
    if (!inScreen || (event.key !== "Enter" && event.key !== " ")) return;
    if (isGuarded() || event.repeat) event.preventDefault();
  });
}

/** @param {EventTarget | null} target */
const controlAt = (target) => (target instanceof Element ? target.closest(PRESSABLE) : null);

/** @param {HTMLElement} control */
function activate(control) {
  // A scripted click neither opens a menu nor brings the keyboard. On iOS the focus does both.
  if (control.matches("input, select")) control.focus();
  if (!(control instanceof HTMLSelectElement)) return control.click();
  try {
    control.showPicker?.();
  } catch {
    // Another site's frame may not open it, and nor may anyone a disabled one.
  }
}

addEventListener("pointerdown", ({ pointerId, pointerType, isPrimary, target }) => {
  if (isPrimary) presses.clear();
  unwanted = undefined;
  for (const press of presses.values()) press.hadCompany = true;
  const hadCompany = pointerType === "touch" && !isPrimary;
  presses.set(pointerId, { control: controlAt(target), hadCompany, isStray: isGuarded() });
});
addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId));
addEventListener("pointerup", ({ pointerId, clientX, clientY, timeStamp }) => {
  const press = presses.get(pointerId);
  presses.delete(pointerId);
  if (!press?.isStray && !press?.hadCompany) return;
  const under = document.elementFromPoint(clientX, clientY);
  if (press.isStray && under?.closest(SCREENS)) {
    // It began before the button was there to be seen, though it ends on it.
    unwanted = { within: document.body, at: timeStamp };
  } else if (press.hadCompany && press.control instanceof HTMLElement) {
    // While two fingers are down, most browsers give neither of them a click.
    if (press.control !== controlAt(under)) return;
    activate(press.control);
    unwanted = { within: press.control, at: timeStamp };
  }
});
addEventListener(
  "click",
  (event) => {
    const control = controlAt(event.target);
    lastPressed = control?.getBoundingClientRect() ?? lastPressed;
    const follows = unwanted && event.detail > 0 && event.timeStamp - unwanted.at < GUARD_MS;
    if (!follows || !unwanted?.within.contains(control)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
