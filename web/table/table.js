// A table in an element: it keeps the layout up to date and draws scenes on it.

import { language } from "../locales/words.js";
import { settings } from "../storage/settings.js";
import { make, setAttribute, setRect, setStyle, setText } from "../ui/dom.js";
import { Cards } from "./cards.js";
import { changedPiles } from "./changes.js";
import { capOf, KEYS } from "./key-map.js";
import { layOut } from "./layout/index.js";
import { Lights } from "./lights.js";
import { Places } from "./places.js";
import { Plates } from "./plates.js";
import { inMiddle, Spread } from "./spread.js";

/** @import { Scene, TableEvent } from "../engine/frame.js" */
/** @import { Layout } from "./layout/index.js" */

const KING_TO_TWO = 12;
const BETWEEN_RULES = " · ";
const hasMouse = matchMedia("(hover: hover) and (pointer: fine)");

/** Dispatches "layout" when the piles have been given new places. */
export class Table extends EventTarget {
  /** @type {Scene | undefined} */
  scene;
  /** @type {Layout | undefined} */
  layout;
  /** Where the scene's piles lie in the layout. @type {Spread | undefined} */
  spread;
  /** The first card of each run that is being dragged. @type {Set<string>} */
  dragged = new Set();

  #size = { width: 0, height: 0 };
  /** What the layout was made from, and what the plates and places were, as texts. */
  #made = { layout: "", furniture: "" };
  /** Whether the rivals are hidden. In mid-hand only the player changes that. */
  #handOnly = false;
  #hasKeyboard = false;
  #playable;
  #mat = make("div", "mat");
  #heading = make("p", "heading");
  #plates = new Plates();
  #places = new Places();
  #lights = new Lights();
  cards = new Cards();

  /**
   * @param {HTMLElement} root
   * @param {{playable?: boolean}} [options] a table that is only watched has no buttons
   */
  constructor(root, { playable = false } = {}) {
    super();
    const layers = [this.#plates, this.#places, this.cards, this.#lights].map(({ root }) => root);
    root.classList.add("table");
    const parts = [this.#mat, this.#heading, ...layers, this.#places.over];
    this.cloth = root.appendChild(make("div", "cloth", ...parts, ...root.children));
    this.root = root;
    this.#playable = playable;
    new ResizeObserver(() => this.#measure() && this.redraw()).observe(root);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const before = this.scene;
    const dealt = !before || scene.deal !== before.deal;
    if (dealt) {
      this.clear();
      this.#measure();
    }
    // A frame's `handOnly` also changes when a table screen comes or goes.
    const asked =
      scene.handOnly !== before?.handOnly && scene.mayHideRivals === before?.mayHideRivals;
    if (dealt || asked) this.#handOnly = scene.handOnly ?? false;
    this.scene = scene;
    const isAlike = !dealt && isSeatedAlike(before, scene);
    this.#paint(scene.events, dealt && scene.phase === "countdown", isAlike);
  }

  /** Draws the same scene again, after a change of size, of settings or of what is held. */
  redraw() {
    this.#paint([], false, false);
  }

  /** A touch screen's piles are labelled with their keys once one has been used. */
  showKeys() {
    if (this.#hasKeyboard || hasMouse.matches) return;
    this.#hasKeyboard = true;
    this.redraw();
  }

  clear() {
    this.scene = undefined;
    this.spread = undefined;
    this.cards.clear();
    this.#plates.hush();
  }

  /**
   * Shows a short line to one of the own seats, for long enough to read it.
   * @param {number} seat
   * @param {string} text
   */
  tell(seat, text) {
    this.#plates.tell(seat, text);
  }

  /** Returns whether the table has a new size. A hidden one keeps its old one. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!width || (width === this.#size.width && height === this.#size.height)) return false;
    this.#size = { width, height };
    return true;
  }

  /**
   * @param {TableEvent[]} events
   * @param {boolean} dealing
   * @param {boolean} isAlike whether only cards and points can have changed
   */
  #paint(events, dealing, isAlike) {
    const { scene, spread: before } = this;
    if (!scene || !this.#size.width) return;
    const moved = !isAlike && this.#arrange(scene);
    if (!this.layout) return;
    const rebuilt = !isAlike && this.#furnish(scene, this.layout);
    const spread = new Spread(scene, this.layout, before);
    this.spread = spread;
    if (moved) this.dispatchEvent(new Event("layout"));

    const changed =
      rebuilt || !before ? Object.keys(scene.piles) : changedPiles(before.scene, scene);
    // An empty foundation's place changes as others open.
    if (spread.opened !== before?.opened) {
      changed.push(...Object.keys(scene.piles).filter((p) => inMiddle(p) && !scene.piles[p].size));
    }
    const { yellow } = settings;
    this.#plates.draw(scene, settings.stuck);
    this.#places.draw(spread, changed, yellow);
    this.cards.draw(spread, changed, { events, dealing, jump: moved && !dealing, yellow });
    this.#lights.draw(spread, this.dragged);
  }

  /**
   * Lays the table out if anything that shapes it has changed, and returns whether it had.
   * @param {Scene} scene
   */
  #arrange(scene) {
    const heading = scene.rules.join(BETWEEN_RULES);
    setText(this.#heading, heading);
    const wanted = {
      ...this.#size,
      seats: scene.seats.length,
      own: scene.own,
      handOnly: this.#handOnly,
      workPiles: scene.workPiles,
      longestFan: scene.longestFan ?? KING_TO_TWO,
      headingLength: heading.length,
      hasButtons: this.#playable,
      leftHanded: settings.leftHanded,
      largeCards: settings.largeCards,
    };
    if (!this.#isNew("layout", wanted)) return false;
    const layout = layOut(wanted);
    this.layout = layout;
    setAttribute(this.root, "data-roomy", layout.roomy);
    setAttribute(this.root, "data-wide", layout.wide);
    setAttribute(this.root, "data-large", wanted.largeCards);
    setStyle(this.root, "--least", `${layout.text}px`);
    setRect(this.#heading, layout.heading);
    setStyle(this.#heading, "font-size", `${layout.headingSize}px`);
    setRect(this.#mat, layout.mat);
    setStyle(this.#mat, "font-size", `${layout.slots[0].w}px`);
    return true;
  }

  /**
   * Makes the plates and the places if anything on them has changed, and returns whether it had.
   * @param {Scene} scene
   * @param {Layout} layout
   */
  #furnish(scene, layout) {
    const playable = this.#playable;
    const { pick, yellow } = settings;
    const keyCaps = playable && settings.keys && (hasMouse.matches || this.#hasKeyboard);
    const caps = keyCaps && KEYS.map((keys) => Object.values(keys).map(capOf));
    const seats = scene.seats.map((s) => [s.name, s.player, s.partner, s.total === null]);
    const rest = [scene.partnerPiles, pick, yellow, language()];
    if (!this.#isNew("furniture", [this.#made.layout, seats, caps, rest])) return false;
    const forMiddle = scene.own.map((_, index) => capOf(KEYS[index].F));
    setAttribute(this.#mat, "data-key", keyCaps && pick && forMiddle.join(BETWEEN_RULES));
    this.#plates.build(scene, layout);
    this.#places.build(scene, layout, { playable, pick, keyCaps });
    return true;
  }

  /**
   * @param {"layout" | "furniture"} part
   * @param {unknown} source all that it is made from
   */
  #isNew(part, source) {
    const before = this.#made[part];
    this.#made[part] = JSON.stringify(source);
    return this.#made[part] !== before;
  }
}

/** @type {(before: Scene, after: Scene) => boolean} */
const isSeatedAlike = (before, after) =>
  before.handOnly === after.handOnly &&
  `${before.own} ${before.partnerPiles} ${before.rules}` ===
    `${after.own} ${after.partnerPiles} ${after.rules}` &&
  before.seats.length === after.seats.length &&
  before.seats.every(({ name, player, partner }, seat) => {
    const now = after.seats[seat];
    return name === now.name && player === now.player && partner === now.partner;
  });
