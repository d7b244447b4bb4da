// A table in an element: it keeps the layout up to date and draws scenes on it.

import { language } from "../locales/words.js";
import { settings } from "../storage/settings.js";
import { make, setAttribute, setRect, setStyle, setText } from "../ui/dom.js";
import { Cards } from "./cards.js";
import { capOf, KEYS } from "./key-map.js";
import { layOut } from "./layout/index.js";
import { Lights } from "./lights.js";
import { Places } from "./places.js";
import { Plates } from "./plates.js";
import { Spread } from "./spread.js";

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
  /** Set once a key has been used, for keyboards on touch screens. */
  hasKeyboard = false;
  /** The first card of each run that is being dragged. @type {Set<string>} */
  dragged = new Set();

  #size = { width: 0, height: 0 };
  #arrangement = "";
  /** How each pile looked when it was last drawn. @type {Map<string, string>} */
  #looks = new Map();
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
    const layers = [this.#plates, this.#places, this.cards, this.#lights];
    root.classList.add("table");
    const parts = [this.#mat, this.#heading, ...layers.map((layer) => layer.root)];
    this.cloth = root.appendChild(make("div", "cloth", ...parts, ...root.children));
    this.root = root;
    this.#playable = playable;
    new ResizeObserver(() => this.#measure() && this.redraw()).observe(root);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const dealt = !this.scene || scene.deal !== this.scene.deal;
    if (dealt) {
      this.clear();
      this.#measure();
    }
    this.scene = scene;
    this.#paint(scene.events, dealt && scene.phase === "countdown");
  }

  /** Draws the same scene again, after a change of size, of settings or of what is held. */
  redraw() {
    this.#paint([], false);
  }

  /** Call it when more is known of what is printed on the keys. */
  labelKeys() {
    this.#arrangement = "";
    this.redraw();
  }

  clear() {
    this.scene = undefined;
    this.#looks.clear();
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
   */
  #paint(events, dealing) {
    const { scene } = this;
    if (!scene || !this.#size.width) return;
    const heading = scene.rules.join(BETWEEN_RULES);
    const moved = this.#arrange(scene, heading);
    if (!this.layout) return;
    const spread = new Spread(scene, this.layout);
    this.spread = spread;
    const { yellow } = settings;
    const looks = spread.looks();
    const changed = [...looks.keys()].filter(
      (pile) => moved || looks.get(pile) !== this.#looks.get(pile),
    );
    this.#looks = looks;
    setText(this.#heading, heading);
    this.#plates.draw(scene, settings.stuck);
    this.#places.draw(spread, changed, yellow);
    this.cards.draw(spread, changed, { events, dealing, jump: moved && !dealing, yellow });
    this.#lights.draw(spread, this.dragged);
  }

  /**
   * Lays the table out if anything that shapes it has changed, and returns whether it had.
   * @param {Scene} scene
   * @param {string} heading
   */
  #arrange(scene, heading) {
    const playable = this.#playable;
    const { pick, yellow } = settings;
    const room = {
      ...this.#size,
      seats: scene.seats.length,
      own: scene.own,
      handOnly: scene.handOnly ?? false,
      workPiles: scene.workPiles,
      longestFan: scene.longestFan ?? KING_TO_TWO,
      headingLength: heading.length,
      hasButtons: playable,
      leftHanded: settings.leftHanded,
      keyCaps: playable && settings.keys && (hasMouse.matches || this.hasKeyboard),
    };
    const seats = scene.seats.map(({ name, player, partner, total }) => [
      name,
      player,
      partner,
      total === null,
    ]);
    const arrangement = JSON.stringify([room, seats, scene.partnerPiles, pick, yellow, language()]);
    if (arrangement === this.#arrangement) return false;
    this.#arrangement = arrangement;
    const layout = layOut(room);
    this.layout = layout;

    setAttribute(this.root, "data-roomy", layout.roomy);
    setRect(this.#heading, layout.heading);
    setStyle(this.#heading, "font-size", `${layout.headingSize}px`);
    setRect(this.#mat, layout.mat);
    setStyle(this.#mat, "--w", `${layout.slots[0].w}px`);
    const keys = scene.own.map((_, index) => capOf(KEYS[index].F));
    setAttribute(this.#mat, "data-key", layout.keyCaps && pick && keys.join(BETWEEN_RULES));
    this.#plates.build(scene, layout);
    this.#places.build(scene, layout, { playable, pick });
    this.dispatchEvent(new Event("layout"));
    return true;
  }
}
