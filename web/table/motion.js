// One card's movement. Its place changes at once, and the animation catches up.

import { find, make, setAttribute, setStyle } from "../ui/dom.js";
import { animate, progressOf } from "./animation.js";
import { makeFront } from "./faces.js";
import { heightOf } from "./geometry.js";

/** @import { Pose } from "./geometry.js" */

export const FLIGHT_MS = 200;
const SHAKE_MS = 280;
const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";
/** Narrower cards show one large pip in place of a pattern. */
const PATTERN_WIDTH = 92;
/** On a narrower nertz card, the count covers most of the picture. */
const TINY_WIDTH = 36;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Returns the transform that brings a card, drawn for the pose `drawn`, into `pose`.
 * @type {(pose: Pose, drawn: Pose, edgeOn?: boolean) => string}
 */
const transform = ({ x, y, w, turn }, drawn, edgeOn = false) =>
  `translate(${Math.round(x - drawn.w / 2)}px, ${Math.round(y - heightOf(drawn) / 2)}px) ` +
  `rotate(${turn}deg) scale(${edgeOn ? "0.02, 1.12" : w / drawn.w})`;

/** @type {(a: Pose, b: Pose) => boolean} */
const same = (a, b) => a.x === b.x && a.y === b.y && a.w === b.w && a.turn === b.turn;

export class Sprite {
  /** The pile that it was last drawn in. */
  pile = "";
  /** @type {{animation: Animation, from: Pose, lands: number, ms: number, easing: string} | undefined} */
  #flight;
  /** @type {Animation | undefined} */
  #shake;
  #index;

  /**
   * @param {string} card
   * @param {Pose} pose
   */
  constructor(card, pose) {
    this.element = makeFront(card);
    this.face = find(".face", this.element);
    this.#index = find(".index", this.face);
    this.pose = pose;
    this.#draw();
  }

  /** Where the card is seen now, so that a change of course sets off from there. */
  get seenAt() {
    if (!this.#flight || !this.isMoving) return this.pose;
    const { from, lands, ms } = this.#flight;
    const progress = progressOf(this.#flight, ms - (lands - performance.now()));
    const mix = (/** @type {"x" | "y" | "w" | "turn"} */ key) =>
      from[key] + (this.pose[key] - from[key]) * progress;
    return { x: mix("x"), y: mix("y"), w: mix("w"), turn: mix("turn") };
  }

  /** By the clock: to ask an animation makes the browser bring them all up to date. */
  get isMoving() {
    return performance.now() < (this.#flight?.lands ?? 0);
  }

  /**
   * Returns a part that most cards never show, and so are made without.
   * @param {"back" | "tab"} name
   */
  part(name) {
    return this.face.querySelector(`.${name}`) ?? this.face.appendChild(make("span", name));
  }

  /** @param {number} layer */
  stack(layer) {
    setStyle(this.element, "z-index", String(layer));
  }

  /**
   * With `edgeOn`, the card sets off on its edge and turns face up on the way.
   * @param {Pose} pose
   * @param {{ms?: number, delay?: number, easing?: string, from?: Pose, edgeOn?: boolean}} [how]
   */
  moveTo(pose, { ms = FLIGHT_MS, delay = 0, easing = EASE_OUT, from, edgeOn } = {}) {
    if (!from && same(pose, this.pose)) return;
    const start = from ?? this.seenAt;
    this.#flight?.animation.cancel();
    this.#flight = undefined;
    this.pose = pose;
    this.#draw();
    if (ms > 0 && !calm.matches) {
      const path = [transform(start, pose, edgeOn), transform(pose, pose)];
      const animation = animate(this.element, "transform", path, { ms, delay, easing });
      this.#flight = { animation, from: start, lands: performance.now() + delay + ms, ms, easing };
    }
  }

  /**
   * Turns the card right over: face up, or else face down. It is dearer to draw than `edgeOn`.
   * @param {{delay?: number, down?: boolean}} [how]
   */
  flip({ delay = 0, down = false } = {}) {
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIGHT_MS, delay, fill: down ? "both" : "backwards" };
    const opacity = down ? [0, 0, 1, 1] : [1, 1, 0, 0];
    setAttribute(this.element, "data-flipping", true);
    this.part("back").animate({ opacity, offset: [0, 0.5, 0.5, 1] }, timing);
    this.face.animate({ transform: ["none", "scale(0.02, 1.08)", "none"] }, timing).onfinish =
      () => (down ? this.element.remove() : setAttribute(this.element, "data-flipping", false));
  }

  /** @param {number} scale */
  shrinkIndex(scale) {
    setStyle(this.#index, "scale", scale < 1 ? scale.toFixed(2) : "");
  }

  shake() {
    const jolts = [0, -0.07, 0.06, -0.04, 0.02, 0].map((by) => `${by * this.pose.w}px`);
    // The compositor will not play two animations of one property.
    this.#shake?.cancel();
    this.#shake = calm.matches
      ? this.face.animate({ opacity: [0.5, 1] }, SHAKE_MS)
      : animate(this.element, "translate", jolts, { ms: SHAKE_MS });
  }

  #draw() {
    setStyle(this.element, "font-size", `${this.pose.w}px`);
    setAttribute(this.element, "data-small", this.pose.w < PATTERN_WIDTH);
    setAttribute(this.element, "data-tiny", this.pose.w < TINY_WIDTH);
    setAttribute(this.element, "data-cropped", this.pose.cropped);
    this.element.style.transform = transform(this.pose, this.pose);
  }
}
