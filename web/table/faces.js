// Card faces: a big index along the top, where it shows in a fan, and a picture below.
//
// The pictures are background images, made once from ui/art.html. As elements, a new card's
// drawing took longer to style than all the rest of a move.

import { label } from "../locales/words.js";
import { find, make } from "../ui/dom.js";

/** Pips as [column, row] from the picture's centre, each from -1 to 1. */
const pairs = (/** @type {number[]} */ ...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));
const spine = (/** @type {number[]} */ ...rows) => rows.map((y) => [0, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: spine(-0.75, 0.75),
  3: spine(-1, 0, 1),
  4: pairs(-0.8, 0.8),
  5: [...pairs(-1, 1), ...spine(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...spine(-0.5)],
  8: [...pairs(-1, 0, 1), ...spine(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...spine(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...spine(-2 / 3, 2 / 3)],
};

/** As in cards.css. With a var() here, each new card would have its pictures' addresses parsed again. */
const PAPER = "linear-gradient(165deg, #fffefa, #fbf2de)";

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);
/** Held so that they stay decoded. @type {Map<string, HTMLImageElement>} */
const images = new Map();
let inks = "";

/**
 * @param {string} name a symbol's id
 * @param {string} ink
 */
function imageOf(name, ink, opacity = 1) {
  const parts = name.startsWith("court") ? ["arch", "features"] : [];
  // Chromium lays an image out again for each size that it is painted at, so it is kept plain.
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" color="${ink}" opacity="${opacity}">` +
    `${parts.map((id) => find(`#${id}`).outerHTML).join("")}${find(`#${name}`).innerHTML}</svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  if (!images.has(src)) images.set(src, new Image());
  return `url("${src}")`;
}

/**
 * Returns a background layer: a square image around a point of a card of 100 by 140.
 * @type {(image: string, x: number, y: number, size: number) => string}
 */
const layer = (image, x, y, size) => {
  const along = (/** @type {number} */ centre, /** @type {number} */ side) =>
    `${(100 * (centre - size / 2)) / (side - size)}%`;
  return `${image} ${along(x, 100)} ${along(y, 140)} / ${size}% ${size / 1.4}% no-repeat`;
};

/**
 * @param {string} suit
 * @param {string} ink
 */
function rulesFor(suit, ink) {
  const pip = imageOf(`suit-${suit}`, ink);
  /** @type {(selector: string, ...layers: string[]) => string} */
  const rule = (selector, ...layers) => `${selector} { background: ${layers}, ${PAPER} }`;
  return [
    `.suit-${suit} .index { background-image: ${pip} }`,
    `.waits-${suit} { background-image: ${imageOf(`suit-${suit}`, "#e5b95c", 0.25)} }`,
    rule(`.art-A${suit}`, layer(pip, 50, 90, 46), layer(imageOf("wreath", "#000"), 50, 90, 86)),
    ...[..."JQK"].map((rank) =>
      rule(`.art-${rank}${suit}`, layer(imageOf(`court-${rank}`, ink), 50, 90, 86)),
    ),
    ...Object.entries(PIPS).flatMap(([rank, pips]) => {
      const size = pips.length > 8 ? 19 : pips.length > 4 ? 23 : 26;
      const pattern = pips.map(([x, y]) => layer(pip, 50 + 25 * x, 91 + 30 * y, size));
      return [
        rule(`.art-${rank}${suit}`, ...pattern),
        rule(`[data-small] .art-${rank}${suit}`, layer(pip, 50, 92, 64)),
      ];
    }),
  ];
}

const breathe = () => new Promise((resolve) => setTimeout(resolve, 8));

/** Draws the pictures in the suits' present colours, in steps that do not freeze the page. */
export async function inkFaces() {
  await new Promise(requestAnimationFrame);
  await breathe();
  const style = getComputedStyle(document.body);
  const suits = [..."SHDC"].map((suit) => [suit, style.getPropertyValue(`--ink-${suit}`)]);
  if (inks === `${suits}`) return;
  inks = `${suits}`;
  const rules = suits.flatMap(([suit, ink]) => rulesFor(suit, ink));
  for (const [src, image] of images) {
    if (image.src) continue;
    image.src = src;
    await breathe();
  }
  if (inks === `${suits}`) sheet.replaceSync(rules.join(""));
}

/**
 * Makes a card, such as "7H0", with no back. The outer element moves; the face within takes the
 * marks. With `data-small`, it shows one large pip in place of a pattern.
 * @param {string} card
 */
export function makeFront([rank, suit, owner]) {
  const index = make("span", "index", label("card.index", { rank }));
  index.translate = false;
  const face = make("div", `face art-${rank}${suit}`, index);
  return make("div", `card suit-${suit} seat-${owner}`, face);
}

/** @param {string} card */
export function makeCard(card) {
  const element = makeFront(card);
  find(".face", element).append(make("span", "back"));
  return element;
}
