// The piles' places: their outlines, their thickness, their counts and their spoken names.

import { t } from "../locales/words.js";
import { icon, make, setAttribute, setRect, setStyle, setText } from "../ui/dom.js";
import { rectOf } from "./geometry.js";
import { capOf, KEYS } from "./key-map.js";
import { placeLabel } from "./names.js";
import { inMiddle } from "./spread.js";

/** @import { Scene } from "../engine/frame.js" */
/** @import { Place } from "./geometry.js" */
/** @import { Layout } from "./layout/index.js" */
/** @import { Spread } from "./spread.js" */
/**
 * @typedef {object} Drawn
 * @property {HTMLElement} element
 * @property {HTMLElement} [depth]
 * @property {HTMLElement} [count]
 */

/** The order of the Tab key. */
const READING_ORDER = [..."N123456WS"];
/** So many cards make a pile about two pixels thicker. Between steps, nothing is painted again. */
const THICKNESS_STEP = 9;

export class Places {
  root = make("div");
  /**
   * A seat's by name, and the middle's by place: an empty one's name changes as others open.
   * @type {Map<string | Place, Drawn>}
   */
  #drawn = new Map();

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {{playable: boolean, pick: boolean}} how
   */
  build(scene, layout, { playable, pick }) {
    const focused = [...this.#drawn.values()].findIndex(({ element }) => element.matches(":focus"));
    this.#drawn.clear();
    const seats = scene.seats.map(({ name }, seat) => {
      const keys = playable ? KEYS[scene.own.indexOf(seat)] : undefined;
      const parts = READING_ORDER.filter((pile) => seat + pile in layout.places).flatMap((pile) => {
        const place = layout.places[seat + pile];
        const drawn = makePlace(place, Boolean(keys), `seat-${seat}`);
        this.#drawn.set(seat + pile, drawn);
        const isPartners = scene.partnerPiles.includes(seat + pile);
        if (keys && layout.keyCaps && !isPartners) drawn.element.dataset.key = capOf(keys[pile]);
        if (!place.tucked) furnish(drawn, pile, seat, place);
        return [
          drawn.element,
          isPartners ? partnersTag(place, seat) : [],
          drawn.count ?? [],
        ].flat();
      });
      return group(name, parts);
    });
    const foundations = layout.slots.map((slot) => {
      const drawn = makePlace(slot, playable && pick && scene.own.length > 0, "foundation");
      this.#drawn.set(slot, drawn);
      drawn.depth = make("span", "depth");
      drawn.element.append(make("span", `waits waits-${slot.suit}`), drawn.depth);
      return drawn.element;
    });
    this.root.replaceChildren(...seats, group(t("place.middle"), foundations));
    [...this.#drawn.values()][focused]?.element.focus({ preventScroll: true });
  }

  /**
   * @param {Spread} spread
   * @param {string[]} changed
   * @param {boolean} yellow
   */
  draw(spread, changed, yellow) {
    const { scene } = spread;
    /** @type {Map<HTMLElement, string>} */
    const unlabelled = new Map();
    for (const pile of changed) {
      const drawn = this.#drawn.get(inMiddle(pile) ? spread.places[pile] : pile);
      if (!drawn) continue;
      const { element, depth, count } = drawn;
      const { size, cards } = scene.piles[pile];
      const nertzOf = pile[1] === "N" ? Number(pile[0]) : -1;
      unlabelled.set(element, pile);
      setAttribute(element, "data-pile", pile);
      setAttribute(element, "data-mark", scene.hints.includes(pile) && "hint");
      setAttribute(element, "data-calling", scene.callers.includes(nertzOf));
      if (!depth) continue;
      setAttribute(element, "data-hidden", size > cards.length);
      setAttribute(element, "data-finished", spread.isFinished(pile));
      const step = nertzOf < 0 ? THICKNESS_STEP : 1;
      setStyle(depth, "--cards", String(step * Math.round(size / step)));
      if (count?.firstElementChild) {
        setText(count.firstElementChild, String(size));
        setAttribute(count, "hidden", size === 0);
        setAttribute(count, "data-closing", scene.seats[nertzOf].closing && String(size));
      }
    }
    // Wording is the dear part, and the picture comes first.
    if (unlabelled.size) setTimeout(label, 0, unlabelled, scene, yellow);
  }
}

/**
 * @param {Map<HTMLElement, string>} piles
 * @param {Scene} scene
 * @param {boolean} yellow
 */
function label(piles, scene, yellow) {
  for (const [element, pile] of piles) {
    setAttribute(element, "aria-label", placeLabel(pile, scene, yellow));
  }
}

/**
 * @param {Place} place
 * @param {boolean} pressable
 * @param {string} className
 * @returns {Drawn}
 */
function makePlace(place, pressable, className) {
  const element = make(pressable ? "button" : "div", `place ${className}`);
  if (!pressable) element.role = "img";
  // A pile that is out of sight is still there for screen readers.
  if (place.tucked) element.className = "tucked";
  else lay(element, place);
  return { element };
}

/** @type {(ariaLabel: string, parts: HTMLElement[]) => HTMLElement} */
const group = (ariaLabel, parts) =>
  Object.assign(make("div", "", ...parts), { role: "group", ariaLabel });

/**
 * @param {HTMLElement} element
 * @param {Place} place
 */
function lay(element, place) {
  setRect(element, rectOf(place));
  setStyle(element, "--w", `${place.w}px`);
  setAttribute(element, "data-turned", place.turn !== 0);
}

/**
 * @param {Place} place
 * @param {number} seat
 */
function partnersTag(place, seat) {
  const tag = make("span", `partners seat-${seat}`, make("b", "", t("place.partner")));
  tag.ariaHidden = "true";
  lay(tag, place);
  return tag;
}

/**
 * Adds what a nertz pile, a waste or a stock has beyond an outline.
 * @param {Drawn} drawn
 * @param {string} pile its name within the seat
 * @param {number} seat
 * @param {Place} place
 */
function furnish(drawn, pile, seat, place) {
  if (!"NWS".includes(pile)) return;
  const { element } = drawn;
  if (pile === "S") element.append(icon("again-arrow"));
  if (pile === "N") element.append(make("span", "call", t("place.call")));
  drawn.depth = make("span", pile === "N" ? "depth nertz" : "depth");
  element.append(drawn.depth, make("span", pile === "W" ? "more" : "back"));
  if (pile !== "N") return;
  drawn.count = Object.assign(make("span", `count seat-${seat}`, make("b")), {
    ariaHidden: "true",
  });
  lay(drawn.count, place);
}
