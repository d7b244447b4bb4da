// One card's movement. Its place changes at once, and the animation catches up.

import { find, setStyle } from "../dom.js";
import { drawPicture, makeCard } from "./faces.js";
import { RATIO } from "./seat-layout.js";

/** @import { Pose } from "./seat-layout.js" */

export const FLIGHT_MS = 200;
const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const IN_THE_AIR = 200;
/** Narrower cards show one large pip in place of a pattern. */
const PATTERN_WIDTH = 72;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(pose: Pose, drawnWidth: number) => string} */
const transform = ({ x, y, w, turn }, drawnWidth) =>
  `translate(${Math.round(x - drawnWidth / 2)}px, ${Math.round(y - (drawnWidth * RATIO) / 2)}px) ` +
  `rotate(${turn}deg) scale(${w / drawnWidth})`;

/** @type {(a: Pose, b: Pose) => boolean} */
const same = (a, b) => a.x === b.x && a.y === b.y && a.w === b.w && a.turn === b.turn;

export class Sprite {
  /** @type {{animation: Animation, from: Pose} | undefined} */
  #flight;
  #layer = 0;
  #card;
  /** @type {boolean | undefined} */
  #small;

  /**
   * @param {string} card
   * @param {Pose} pose
   */
  constructor(card, pose) {
    this.#card = card;
    this.element = makeCard(card);
    this.face = find(".face", this.element);
    this.pose = pose;
    this.#draw();
  }

  /** Where the card is seen now, so that a change of course sets off from there. */
  get seenAt() {
    const progress = this.#flight?.animation.effect?.getComputedTiming().progress;
    if (!this.#flight || typeof progress !== "number") return this.pose;
    const { from } = this.#flight;
    const mix = (/** @type {keyof Pose} */ key) =>
      from[key] + (this.pose[key] - from[key]) * progress;
    return { x: mix("x"), y: mix("y"), w: mix("w"), turn: mix("turn") };
  }

  /** @param {number} layer the card's height in its pile */
  stack(layer) {
    this.#layer = layer;
    setStyle(this.element, "z-index", String(layer + (this.#flight ? IN_THE_AIR : 0)));
  }

  /**
   * @param {Pose} pose
   * @param {{ms?: number, delay?: number, easing?: string, from?: Pose}} [how]
   * @returns {Animation | undefined}
   */
  moveTo(pose, { ms = FLIGHT_MS, delay = 0, easing = EASE_OUT, from } = {}) {
    if (!from && same(pose, this.pose)) return undefined;
    const start = from ?? this.seenAt;
    this.#flight?.animation.cancel();
    this.#flight = undefined;
    this.pose = pose;
    this.#draw();
    if (ms <= 0 || calm.matches) {
      this.stack(this.#layer);
      return undefined;
    }
    const animation = this.element.animate(
      { transform: [transform(start, pose.w), transform(pose, pose.w)] },
      { duration: ms, delay, easing, fill: "backwards" },
    );
    this.#flight = { animation, from: start };
    this.stack(this.#layer);
    animation.onfinish = () => {
      if (this.#flight?.animation !== animation) return;
      this.#flight = undefined;
      this.stack(this.#layer);
    };
    return animation;
  }

  /**
   * Turns the card over: face up, or else face down.
   * @param {{delay?: number, down?: boolean}} [how]
   */
  flip({ delay = 0, down = false } = {}) {
    if (calm.matches) return;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIGHT_MS, delay, fill: down ? "both" : "backwards" };
    this.face.animate({ transform: ["none", "scale(0.02, 1.08)", "none"] }, timing);
    const opacity = down ? [0, 0, 1, 1] : [1, 1, 0, 0];
    find(".back", this.face).animate({ opacity, offset: [0, 0.5, 0.5, 1] }, timing);
  }

  shake() {
    const jolts = [0, -7, 6, -4, 2, 0].map((share) => `${share}% 0`);
    this.face.animate(calm.matches ? { opacity: [0.5, 1] } : { translate: jolts }, 280);
  }

  #draw() {
    setStyle(this.element, "--w", `${this.pose.w}px`);
    const small = this.pose.w < PATTERN_WIDTH;
    if (small !== this.#small) drawPicture(this.element, this.#card, small);
    this.#small = small;
    this.element.style.transform = transform(this.pose, this.pose.w);
  }
}
