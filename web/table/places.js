// The piles' places: their outlines, their thickness, their counts and their spoken names.

import { t } from "../locales/words.js";
import { make, makeIcon, setAttribute, setRect, setStyle, setText } from "../ui/dom.js";
import { rectOf } from "./geometry.js";
import { capOf, KEYS } from "./key-map.js";
import { placeLabel } from "./names.js";
import { inMiddle } from "./spread.js";

/** @import { Scene } from "../engine/frame.js" */
/** @import { Place } from "./geometry.js" */
/** @import { Layout } from "./layout/index.js" */
/** @import { Spread } from "./spread.js" */

/** The order of the Tab key. */
const READING_ORDER = [..."N123456WS"];
/** So many cards make a pile one step thicker, of three. Between steps, nothing is painted again. */
const THICKNESS_STEP = { nertz: 4, other: 9 };

export class Places {
  root = make("div", "places");
  /**
   * A seat's by name, and the middle's by place: an empty one's name changes as others open.
   * @type {Map<string | Place, HTMLElement>}
   */
  #elements = new Map();
  /** By nertz pile. @type {Map<string, HTMLElement>} */
  #counts = new Map();
  /** What lies over the cards: the nertz piles' counts, and a partner's tags. */
  over = Object.assign(make("div", "over"), { ariaHidden: "true" });

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {{playable: boolean, pick: boolean, keyCaps: boolean}} how
   */
  build(scene, layout, { playable, pick, keyCaps }) {
    const focused = [...this.#elements.values()].findIndex((one) => one.matches(":focus"));
    this.#elements.clear();
    this.#counts.clear();
    const seats = scene.seats.map(({ name }, seat) => {
      const keys = playable ? KEYS[scene.own.indexOf(seat)] : undefined;
      const piles = READING_ORDER.filter((pile) => seat + pile in layout.places).map((pile) => {
        const place = layout.places[seat + pile];
        const element = makePlace(place, Boolean(keys), `seat-${seat}`);
        this.#elements.set(seat + pile, element);
        const isPartners = scene.partnerPiles.includes(seat + pile);
        if (keys && keyCaps && !isPartners) element.dataset.key = capOf(keys[pile]);
        if (place.tucked) return element;
        if (pile === "S") element.append(makeIcon("again-arrow"), make("span", "back"));
        if (pile === "W") element.append(make("span", "more"));
        if (pile === "N") {
          if (keys) element.append(make("span", "call", make("b", "", t("place.call"))));
          element.append(make("span", "back"));
          this.#counts.set(seat + pile, makeCount(place, seat));
        }
        return element;
      });
      return group(name, piles);
    });
    const foundations = layout.slots.map((slot) => {
      const element = makePlace(
        slot,
        playable && pick && scene.own.length > 0,
        `waits-${slot.suit}`,
      );
      this.#elements.set(slot, element);
      return element;
    });
    this.root.replaceChildren(...seats, group(t("place.middle"), foundations));
    const tags = scene.partnerPiles.map((pile) => partnersTag(layout.places[pile]));
    this.over.replaceChildren(...tags, ...this.#counts.values());
    [...this.#elements.values()][focused]?.focus({ preventScroll: true });
  }

  /**
   * @param {Spread} spread
   * @param {string[]} changed
   * @param {boolean} yellow
   */
  draw(spread, changed, yellow) {
    const { scene } = spread;
    /** @type {[HTMLElement, string][]} */
    const drawn = [];
    for (const pile of changed) {
      const place = spread.places[pile];
      const element = this.#elements.get(inMiddle(pile) ? place : pile);
      if (!element) continue;
      drawn.push([element, pile]);
      setAttribute(element, "data-pile", pile);
      if (place.tucked) continue;

      const { size, cards } = scene.piles[pile];
      const count = this.#counts.get(pile);
      const beneath = spread.isFinished(pile) ? 0 : size - cards.length;
      const step = THICKNESS_STEP[count ? "nertz" : "other"];
      setAttribute(
        element,
        "data-depth",
        beneath > 0 && `${Math.min(3, Math.ceil(beneath / step))}`,
      );
      setAttribute(element, "data-mark", scene.hints.includes(pile) && "hint");
      if (!count) continue;
      setAttribute(element, "data-calling", scene.callers.includes(Number(pile[0])));
      setText(count, String(size));
      setAttribute(count, "hidden", size === 0);
      setAttribute(count, "data-closing", scene.seats[Number(pile[0])].closing && String(size));
    }
    // Wording is dear, so an input's picture comes first. Any later, it would cost a frame of its own.
    setTimeout(() => {
      for (const [element, pile] of drawn) element.ariaLabel = placeLabel(pile, scene, yellow);
    });
  }
}

/**
 * @param {Place} place
 * @param {boolean} pressable
 * @param {string} className
 */
function makePlace(place, pressable, className) {
  const element = make(pressable ? "button" : "div", `place ${className}`);
  if (!pressable) element.role = "img";
  // A pile that is out of sight is still there for screen readers.
  if (place.tucked) element.className = "tucked";
  else lay(element, place);
  return element;
}

/** @type {(ariaLabel: string, parts: HTMLElement[]) => HTMLElement} */
const group = (ariaLabel, parts) =>
  Object.assign(make("div", "", ...parts), { role: "group", ariaLabel });

/**
 * As with a card, the element's font size is its width.
 * @param {HTMLElement} element
 * @param {Place} place
 */
function lay(element, place) {
  setRect(element, rectOf(place));
  setStyle(element, "font-size", `${place.w}px`);
  setAttribute(element, "data-turned", place.turn !== 0);
  return element;
}

/** @param {Place} place */
const partnersTag = (place) =>
  lay(make("span", "partners", make("b", "", t("place.partner"))), place);

/**
 * Makes the badge for the bottom left corner of a nertz pile, as its owner sees it.
 * @param {Place} place
 * @param {number} seat
 */
function makeCount(place, seat) {
  const count = make("b", `count seat-${seat}`);
  const { x, y, width, height } = rectOf(place);
  setStyle(count, "font-size", `max(var(--least), ${place.w * 0.3}px)`);
  setStyle(count, "left", place.turn ? `calc(${x + width + 2}px - 1.3em)` : `${x - 2}px`);
  setStyle(count, "top", place.turn ? `${y - 3}px` : `calc(${y + height + 3}px - 1.3em)`);
  setAttribute(count, "data-turned", place.turn !== 0);
  return count;
}
