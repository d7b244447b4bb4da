// The face-up cards: each scene is compared with what is on the table, and the difference moves.

import { make, setAttribute } from "../ui/dom.js";
import { cancelFinished } from "./animation.js";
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
/** A flight that sets off late is quicker, so as to land on time, but not too quick to see. */
const LEAST_FLIGHT_MS = 80;
const TURN_EASING = "cubic-bezier(0.3, 0.3, 0.4, 1)";
const FLIGHT_EASING = "cubic-bezier(0.4, 0, 0.9, 1)";

export class Cards {
  /** Cards that lie out of sight. Nothing that they do here makes the browser draw. */
  #tucked = Object.assign(make("div"), { hidden: true });
  #seen = make("div");
  root = Object.assign(make("div", "cards", this.#tucked, this.#seen), { ariaHidden: "true" });
  /** The cards in sight. @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** Each pile that is out of sight: an element for it, with an empty one for each card. @type {Map<string, HTMLElement>} */
  #lists = new Map();
  /** The card that each waste's newest has covered, until that one has landed. @type {Map<string, Sprite>} */
  #covered = new Map();
  /** Cards in somebody's fingers. @type {Set<string>} */
  #held = new Set();
  /** Piles with a card that has been let go, and has yet to be sent home. @type {Set<string>} */
  #released = new Set();
  /** Piles with a card that was raised to move, and has yet to be lowered. @type {Set<string>} */
  #raised = new Set();

  clear() {
    this.#tucked.replaceChildren();
    this.#seen.replaceChildren();
    this.#raised.clear();
    this.#released.clear();
    this.#sprites.clear();
    this.#held.clear();
    this.#lists.clear();
    this.#covered.clear();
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
    this.#uncover(sprite.pile);
    setAttribute(sprite.element, "data-held", true);
    sprite.moveTo(pose, { ms: 0 });
    sprite.stack(LAYER.held + index);
  }

  /** @param {string} card */
  release(card) {
    this.#held.delete(card);
    const sprite = this.#sprites.get(card);
    if (!sprite) return;
    sprite.element.removeAttribute("data-held");
    this.#released.add(sprite.pile);
  }

  /**
   * @param {Spread} spread
   * @param {string[]} changed the piles that look different since the last time
   * @param {Manner} manner
   */
  draw(spread, changed, manner) {
    const { piles } = spread.scene;
    const stale = new Set([...changed, ...this.#released]);
    this.#released.clear();
    const shows = [...stale].some((pile) =>
      piles[pile].cards.some((card) => isInSight(card, pile, spread)),
    );
    // Tidying up is not worth a frame of its own.
    if (shows || manner.events.some(({ kind }) => kind === "refused")) {
      cancelFinished();
      for (const pile of this.#raised) stale.add(pile);
      this.#raised.clear();
      for (const pile of this.#covered.keys()) {
        if (!this.#sprites.get(piles[pile].cards[0])?.isMoving) this.#uncover(pile);
      }
    }
    for (const pile of changed) this.#uncover(pile);
    for (const pile of stale) this.#drawPile(pile, spread, manner);
    for (const [card, sprite] of this.#sprites) {
      const { pile } = sprite;
      if (stale.has(pile) && !(piles[pile].cards.includes(card) && isInSight(card, pile, spread))) {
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
    const place = spread.places[pile];
    const shown = cards.filter((card) => isInSight(card, pile, spread));
    this.#list(pile, place.tucked ? cards.slice(0, cards.length - shown.length) : []);
    /** @type {HTMLElement | undefined} */
    let under;
    // A card is raised with any that it lies on, so nothing has to be lowered when one lands.
    let layer = LAYER.lying;
    for (const card of shown) {
      const index = cards.indexOf(card);
      const flight = spread.flightOf(card);
      const home = poseIn(place, index, cards.length);
      const known = this.#sprites.get(card);
      const sprite = known ?? this.#add(card, home);
      const isHeld = this.#held.has(card);
      putInOrder(sprite.element, under);
      under = sprite.element;
      mark(sprite, card, pile, index, spread, manner.yellow);
      if (!isHeld) {
        const ms = manner.jump ? 0 : Math.max(LEAST_FLIGHT_MS, flight?.ms ?? FLIGHT_MS);
        if (flight) sprite.moveTo(landing(flight, card, spread), { ms, easing: FLIGHT_EASING });
        else if (known) sprite.moveTo(home, { ms });
        else enter(sprite, card, spread, manner);
        layer = Math.max(layer, flight ? LAYER.claiming : sprite.isMoving ? LAYER.moving : 0);
        sprite.stack(layer + index);
      }
      if (layer > LAYER.lying && !flight) this.#raised.add(pile);
    }
    // A foundation's second card is needed only until the first has landed.
    const second = inMiddle(pile) && cards.length > 1 && this.#sprites.get(cards[0]);
    if (second) setAttribute(second.element, "data-buried", layer === LAYER.lying);
  }

  /**
   * Lists the cards of a pile that are out of sight, for programs that read the page.
   * @param {string} pile
   * @param {string[]} cards
   */
  #list(pile, cards) {
    if (!cards.length && !this.#lists.has(pile)) return;
    const list = this.#lists.get(pile) ?? this.#tucked.appendChild(make("div"));
    this.#lists.set(pile, list);
    while (list.childElementCount > cards.length) list.lastElementChild?.remove();
    for (const [index, card] of cards.entries()) {
      const element = list.children[index] ?? list.appendChild(make("i"));
      setAttribute(element, "data-card", card);
      setAttribute(element, "data-in", pile);
    }
  }

  /**
   * @param {string} card
   * @param {Pose} pose
   */
  #add(card, pose) {
    const sprite = new Sprite(card, pose);
    sprite.element.dataset.card = card;
    this.#seen.append(sprite.element);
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
    const [top] = scene.piles[pile].cards;
    if (jump || calm.matches || pile[1] !== "W" || (top && !this.#sprites.get(top)?.isMoving)) {
      return element.remove();
    }
    for (const name of ["card", "in", "mark", "picked"]) delete element.dataset[name];
    this.#uncover(pile);
    if (top) {
      sprite.moveTo(places[pile]);
      sprite.stack(0);
      this.#covered.set(pile, sprite);
    } else {
      sprite.moveTo(places[`${pile[0]}S`]);
      sprite.flip({ down: true });
    }
  }

  /** @param {string} pile */
  #uncover(pile) {
    this.#covered.get(pile)?.element.remove();
    this.#covered.delete(pile);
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
        this.#raised.add(sprite.pile);
      }
    }
  }
}

/**
 * A card of a pile that is out of sight shows only on its way to the middle.
 * @param {string} card
 * @param {string} pile
 * @param {Spread} spread
 */
const isInSight = (card, pile, spread) =>
  !spread.places[pile].tucked || inMiddle(spread.flightOf(card)?.to ?? "");

/**
 * Keeps a pile's elements in the pile's order, for programs that read the page.
 * @param {HTMLElement} element
 * @param {HTMLElement} [under]
 */
function putInOrder(element, under) {
  if (under && element.compareDocumentPosition(under) & Node.DOCUMENT_POSITION_FOLLOWING) {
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
 * Brings a card into view: dealt or turned from the stock, turned up on the nertz pile, or played
 * from a pile that is out of sight.
 * @param {Sprite} sprite
 * @param {string} card
 * @param {Spread} spread
 * @param {Manner} manner
 */
function enter(sprite, card, { places }, { events, dealing, jump }) {
  const { pose, pile } = sprite;
  if (jump || calm.matches) return;
  const [seat, name] = [card[2], pile[1]];
  const stock = places[`${seat}S`];
  if (inMiddle(pile)) {
    const wentUp = events.some(({ kind, cards }) => kind === "up" && cards.includes(card));
    if (wentUp && stock.tucked) sprite.moveTo(pose, { from: stock });
  } else if (dealing) {
    const delay = DEAL_GAP_MS * (1 + (Number(name) || 0));
    sprite.moveTo(pose, { from: stock, delay, ms: 2 * FLIGHT_MS });
    sprite.flip({ delay: delay + FLIGHT_MS });
  } else if (name === "W" && events.some((e) => e.kind === "turn" && e.seat === Number(seat))) {
    sprite.moveTo(pose, { from: stock, edgeOn: true, easing: TURN_EASING });
  } else if (name === "N" && !stock.tucked) {
    sprite.moveTo(pose, { from: pose, edgeOn: true, easing: TURN_EASING });
  }
}
