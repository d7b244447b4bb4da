// The face-up cards: each scene is compared with what is on the table, and the difference moves.

import { make, setAttribute } from "../ui/dom.js";
import { poseIn } from "./geometry.js";
import { mark } from "./marks.js";
import { calm, FLIGHT_MS, Sprite } from "./motion.js";
import { inMiddle } from "./spread.js";

/** @import { Flight, TableEvent } from "../engine/frame.js" */
/** @import { Pose } from "./geometry.js" */
/** @import { Spread } from "./spread.js" */
/**
 * @typedef {object} Manner
 * @property {TableEvent[]} events
 * @property {boolean} dealing
 * @property {boolean} jump whether cards take their places with no movement
 * @property {boolean} yellow
 */

/** Heights above the table, to which a card's place in its pile is added. */
const LAYER = { lying: 1, moving: 100, claiming: 200, held: 400 };
const DEAL_GAP_MS = 90;
const TURN_EASING = "cubic-bezier(0.3, 0.3, 0.4, 1)";
const FLIGHT_EASING = "cubic-bezier(0.4, 0, 0.9, 1)";

export class Cards {
  /** Cards that lie out of sight. Nothing that they do here makes the browser draw. */
  #tucked = Object.assign(make("div"), { hidden: true });
  #seen = make("div");
  root = Object.assign(make("div", "", this.#tucked, this.#seen), { ariaHidden: "true" });
  /** @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** Cards in somebody's fingers. @type {Set<string>} */
  #held = new Set();
  /** Piles with a card that is held or raised, and has yet to be laid down. @type {Set<string>} */
  #unsettled = new Set();

  clear() {
    this.#tucked.replaceChildren();
    this.#seen.replaceChildren();
    this.#unsettled.clear();
    this.#sprites.clear();
    this.#held.clear();
  }

  /**
   * @param {string} card
   * @param {Pose} pose
   * @param {number} index the card's place in the run that is held
   */
  hold(card, pose, index) {
    const sprite = this.#sprites.get(card);
    if (!sprite) return;
    this.#held.add(card);
    this.#unsettled.add(sprite.pile);
    setAttribute(sprite.element, "data-held", true);
    sprite.moveTo(pose, { ms: 0 });
    sprite.stack(LAYER.held + index);
  }

  /** @param {string} card */
  release(card) {
    this.#held.delete(card);
    this.#sprites.get(card)?.element.removeAttribute("data-held");
  }

  /**
   * @param {Spread} spread
   * @param {string[]} changed the piles that look different since the last time
   * @param {Manner} manner
   */
  draw(spread, changed, manner) {
    const { piles } = spread.scene;
    const stale = new Set([...changed, ...this.#unsettled]);
    this.#unsettled.clear();
    for (const pile of stale) if (pile in piles) this.#drawPile(pile, spread, manner);
    for (const [card, sprite] of this.#sprites) {
      if (stale.has(sprite.pile) && !piles[sprite.pile]?.cards.includes(card)) {
        this.#remove(card, sprite, spread, manner.jump);
      }
    }
    for (const event of manner.events) this.#react(event, spread);
  }

  /**
   * @param {string} pile
   * @param {Spread} spread
   * @param {Manner} manner
   */
  #drawPile(pile, spread, manner) {
    const { cards } = spread.scene.piles[pile];
    /** @type {HTMLElement | undefined} */
    let under;
    // A card is raised with any that it lies on, so nothing has to be lowered when one lands.
    let layer = LAYER.lying;
    for (const [index, card] of cards.entries()) {
      const flight = spread.flightOf(card);
      const home = poseIn(spread.places[pile], index, cards.length);
      const known = this.#sprites.get(card);
      const sprite = known ?? this.#add(card, home);
      const isHeld = this.#held.has(card);
      const pose = flight ? landing(flight, card, spread) : home;
      putInOrder(sprite.element, pose.tucked ? this.#tucked : this.#seen, under);
      under = sprite.element;
      mark(sprite, card, pile, index, spread, manner.yellow);
      if (!isHeld) {
        const ms = manner.jump ? 0 : (flight?.ms ?? FLIGHT_MS);
        sprite.moveTo(pose, flight ? { ms, easing: FLIGHT_EASING } : { ms });
        if (!known && !flight) enter(sprite, pile, spread, manner);
        layer = Math.max(layer, flight ? LAYER.claiming : sprite.isMoving ? LAYER.moving : 0);
        sprite.stack(layer + index);
      }
      if (isHeld || layer > LAYER.lying) this.#unsettled.add(pile);
    }
    // A foundation's second card is needed only until the first has landed.
    const second = inMiddle(pile) && cards.length > 1 && this.#sprites.get(cards[0]);
    if (second) setAttribute(second.element, "data-buried", layer === LAYER.lying);
  }

  /**
   * @param {string} card
   * @param {Pose} pose
   */
  #add(card, pose) {
    const sprite = new Sprite(card, pose);
    sprite.element.dataset.card = card;
    this.#sprites.set(card, sprite);
    return sprite;
  }

  /**
   * Takes a card off the table. A waste's top card is seen going back into the stock, or stays
   * for the moment that the next one takes to land on it.
   * @param {string} card
   * @param {Sprite} sprite
   * @param {Spread} spread
   * @param {boolean} jump
   */
  #remove(card, sprite, { scene, places }, jump) {
    const { element, pile } = sprite;
    this.#sprites.delete(card);
    for (const name of ["card", "in", "mark", "picked"]) delete element.dataset[name];
    if (jump || calm.matches || pile[1] !== "W" || sprite.pose.tucked) {
      element.remove();
    } else if (scene.piles[pile].size === 0) {
      sprite.moveTo(places[`${pile[0]}S`]);
      sprite.flip({ down: true });
    } else {
      sprite.moveTo(places[pile]);
      sprite.stack(0);
      setTimeout(() => element.remove(), FLIGHT_MS);
    }
  }

  /**
   * @param {TableEvent} event
   * @param {Spread} spread
   */
  #react({ kind, cards, to }, { places }) {
    for (const card of cards) {
      const sprite = this.#sprites.get(card);
      if (kind === "refused" || kind === "lost") sprite?.shake();
      // A tapped card that lost never left home, so it is shown bouncing off its place.
      if (kind === "lost" && to && sprite && !sprite.isMoving && !this.#held.has(card)) {
        const from = { ...places[to], turn: sprite.pose.turn };
        sprite.moveTo(sprite.pose, { from, ms: 1.5 * FLIGHT_MS });
        sprite.stack(LAYER.claiming);
        this.#unsettled.add(sprite.pile);
      }
    }
  }
}

/**
 * Keeps a pile's elements in the pile's order, for programs that read the page.
 * @param {HTMLElement} element
 * @param {HTMLElement} parent
 * @param {HTMLElement} [under]
 */
function putInOrder(element, parent, under) {
  if (element.parentNode !== parent) parent.append(element);
  if (under?.parentNode !== parent) return;
  if (element.compareDocumentPosition(under) & Node.DOCUMENT_POSITION_FOLLOWING) {
    under.after(element);
  }
}

/**
 * Returns where a card in flight will land.
 * @param {Flight} flight
 * @param {string} card
 * @param {Spread} spread
 */
function landing({ cards, to }, card, spread) {
  const under = spread.scene.piles[to].cards.length;
  const place = spread.places[spread.landing(to, card)];
  return poseIn(place, under + cards.indexOf(card), under + cards.length);
}

/**
 * Brings a card into view: dealt or turned from the stock, or turned up on the nertz pile.
 * @param {Sprite} sprite
 * @param {string} pile
 * @param {Spread} spread
 * @param {Manner} manner
 */
function enter(sprite, pile, { places }, { events, dealing, jump }) {
  const { pose } = sprite;
  if (jump || calm.matches || pose.tucked || inMiddle(pile)) return;
  const [seat, name] = pile;
  const stock = places[`${seat}S`];
  const turned = name === "W" && events.some((e) => e.kind === "turn" && e.seat === Number(seat));
  if (dealing) {
    const delay = DEAL_GAP_MS * (1 + (Number(name) || 0));
    sprite.moveTo(pose, { from: stock, delay, ms: 2 * FLIGHT_MS });
    sprite.flip({ delay: delay + FLIGHT_MS });
  } else if (turned || name === "N") {
    sprite.moveTo(pose, { from: turned ? stock : pose, edgeOn: true, easing: TURN_EASING });
  }
}
