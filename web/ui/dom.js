// Small helpers for finding and making elements.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Returns a button's listener. If the action returns a promise, the button shows that it is busy.
 * @param {() => unknown} action
 * @returns {(event: Event) => void}
 */
export const showingBusy =
  (action) =>
  ({ currentTarget }) => {
    const [button, result] = [/** @type {Element} */ (currentTarget), action()];
    if (!(result instanceof Promise)) return;
    setAttribute(button, "data-busy", true);
    result.finally(() => setAttribute(button, "data-busy", false));
  };

/** Lets a pressed button be seen to be busy, before work that holds the page's thread. */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @param {Record<string, () => unknown>} actions by their buttons' ids */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) {
    find(`#${id}`).addEventListener("click", showingBusy(action));
  }
}

/** @type {(selector: string, isShown: unknown) => void} */
export function showIf(selector, isShown) {
  for (const element of document.querySelectorAll(selector)) {
    setAttribute(element, "hidden", !isShown);
  }
}

/**
 * Shows just those of an element's buttons whose `data-button` is listed.
 * @param {Element} within
 * @param {string[]} names
 */
export function showButtons(within, names) {
  for (const button of within.querySelectorAll("[data-button]")) {
    setAttribute(button, "hidden", !names.includes(`${button.getAttribute("data-button")}`));
  }
}

/** @param {...string} styles each the text of a style sheet, from a script that loads late */
export function addStyle(...styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join(""));
  document.adoptedStyleSheets.push(sheet);
}

/**
 * Returns a drawing from ui/art.html.
 * @param {string} name
 */
export function makeIcon(name) {
  const holder = make("span", "icon");
  holder.innerHTML = `<svg aria-hidden="true"><use href="#${name}"/></svg>`;
  return holder;
}

/**
 * Sets or removes an attribute, and leaves it alone if it is right: every write costs a restyle.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null | undefined} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : value || null;
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
export function setStyle(element, name, value) {
  if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, width: number, height: number}} rect
 */
export function setRect(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** @type {(points: number, plus?: "+") => string} */
export const signed = (points, plus) =>
  points < 0 ? `−${-points}` : `${points && plus ? plus : ""}${points}`;
