// The face-up cards: each scene is compared with what is on the table, and the difference moves.

import { setAttribute, setStyle } from "../dom.js";
import { FULL_STRIP, fanStep, poseIn } from "./layout.js";
import { FLIGHT_MS, Sprite } from "./motion.js";

/** @import { Flight, Scene, TableEvent } from "../frame.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Pose } from "./seat-layout.js" */

const HELD = 400;
const FLYING = 100;
const DEAL_GAP_MS = 90;
const TURN_GAP_MS = 45;

export class Cards {
  /** @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** Cards in somebody's fingers. @type {Set<string>} */
  #held = new Set();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  clear() {
    this.#root.replaceChildren();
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
    setAttribute(sprite.element, "data-held", true);
    sprite.moveTo(pose, { ms: 0 });
    sprite.stack(HELD + index);
  }

  /** @param {string} card */
  release(card) {
    this.#held.delete(card);
    this.#sprites.get(card)?.element.removeAttribute("data-held");
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {{events: TableEvent[], dealing: boolean, jump: boolean, yellow: boolean}} how
   */
  draw(scene, layout, { events, dealing, jump, yellow }) {
    const gone = new Map(this.#sprites);
    const picked = scene.picked?.flat() ?? [];
    for (const [pile, { cards }] of Object.entries(scene.piles)) {
      const place = layout.places[pile];
      cards.forEach((card, index) => {
        const home = poseIn(place, index, cards.length);
        const sprite = this.#sprites.get(card) ?? this.#add(card, home);
        const { element } = sprite;
        const isNew = !gone.delete(card);
        const covered = index < cards.length - 1;
        const strip = covered && place.room ? fanStep(place, cards.length) / place.w : FULL_STRIP;
        const marks = [
          yellow && scene.ready?.includes(card) && "ready",
          scene.hints?.includes(card) && "hint",
        ];
        // The order of the elements follows the order of the pile.
        if (element.dataset.in !== pile && !covered) this.#root.append(element);
        else if (element.dataset.in !== pile) this.#placeUnder(element, cards[index + 1], pile);
        setAttribute(element, "data-in", pile);
        setAttribute(element, "data-mark", marks.filter(Boolean).join(" "));
        setAttribute(element, "data-picked", picked.includes(card));
        setAttribute(element, "data-under", covered && !place.room);
        setStyle(element, "--index", (strip / FULL_STRIP).toFixed(2));
        if (this.#held.has(card)) return;

        const flight = scene.flights?.find(({ cards }) => cards.includes(card));
        sprite.stack(index + 1 + (flight ? FLYING : 0));
        if (flight) sprite.moveTo(landing(flight, card, scene, layout), flightTiming(flight, jump));
        else sprite.moveTo(home, { ms: jump ? 0 : FLIGHT_MS });
        if (isNew && !jump) enter(sprite, pile, index, layout, events, dealing);
      });
    }
    for (const [card, sprite] of gone) this.#remove(card, sprite, scene, layout, jump);
    for (const event of events) this.#react(event, layout);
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
   * @param {HTMLElement} element
   * @param {string} cover
   * @param {string} pile
   */
  #placeUnder(element, cover, pile) {
    const next = this.#sprites.get(cover)?.element;
    this.#root.insertBefore(element, next?.dataset.in === pile ? next : null);
  }

  /**
   * Takes a card off the table. A waste that goes back into the stock is seen to.
   * @param {string} card
   * @param {Sprite} sprite
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {boolean} jump
   */
  #remove(card, sprite, scene, layout, jump) {
    const { element } = sprite;
    const pile = element.dataset.in ?? "";
    this.#sprites.delete(card);
    for (const name of ["data-card", "data-in", "data-mark"]) element.removeAttribute(name);
    if (jump || pile[1] !== "W") {
      element.remove();
      return;
    }
    sprite.stack(0);
    if (scene.piles[pile].size === 0) {
      sprite.moveTo(layout.places[`${pile[0]}S`]);
      sprite.flip({ down: true });
    }
    setTimeout(() => element.remove(), FLIGHT_MS + TURN_GAP_MS);
  }

  /**
   * @param {TableEvent} event
   * @param {Layout} layout
   */
  #react({ kind, cards, to, seat }, layout) {
    for (const card of cards) {
      const sprite = this.#sprites.get(card);
      if (kind === "refused" || kind === "lost") sprite?.shake();
      if (kind !== "lost" || !sprite || !to || this.#held.has(card)) continue;
      // A tapped card that lost never left home, so it is shown bouncing off its place.
      const { x, y } = sprite.seenAt;
      if (x === sprite.pose.x && y === sprite.pose.y) {
        const from = { ...layout.places[to], turn: layout.places[`${seat}N`].turn };
        sprite.moveTo(sprite.pose, { from, ms: 1.5 * FLIGHT_MS });
      }
    }
  }
}

/** @type {(flight: Flight, jump: boolean) => {ms: number, easing: string}} */
const flightTiming = ({ ms }, jump) => ({
  ms: jump ? 0 : ms,
  easing: "cubic-bezier(0.4, 0, 0.9, 1)",
});

/**
 * Returns where a computer's card will land.
 * @param {Flight} flight
 * @param {string} card
 * @param {Scene} scene
 * @param {Layout} layout
 */
function landing({ cards, to }, card, scene, layout) {
  const under = scene.piles[to].cards.length;
  return poseIn(layout.places[to], under + cards.indexOf(card), under + cards.length);
}

/**
 * Brings a card into view: dealt or turned from the stock, or turned up on the nertz pile.
 * @param {Sprite} sprite
 * @param {string} pile
 * @param {number} index
 * @param {Layout} layout
 * @param {TableEvent[]} events
 * @param {boolean} dealing
 */
function enter(sprite, pile, index, layout, events, dealing) {
  const [seat, name] = pile;
  const turned = name === "W" && events.some((e) => e.kind === "turn" && e.seat === Number(seat));
  if (seat !== "F" && (dealing || turned)) {
    const delay = dealing ? DEAL_GAP_MS * (1 + (Number(name) || 0)) : TURN_GAP_MS * index;
    const ms = dealing ? 2 * FLIGHT_MS : FLIGHT_MS;
    sprite.moveTo(sprite.pose, { from: layout.places[`${seat}S`], delay, ms });
    sprite.flip({ delay: dealing ? delay + FLIGHT_MS : delay });
  } else if (name === "N") {
    sprite.flip();
  }
}
