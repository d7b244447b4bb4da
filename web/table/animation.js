// Animations that cost the page as few frames as may be.
//
// The compositor plays an animation by itself, but Chromium wakes the page for the last three frames
// before its end. So each one holds its last pose for a while, and is usually cancelled before that
// is up, in a frame that is being drawn anyway. This halves what it costs.

const HOLD_MS = 500;
/** When each comes to its last pose. @type {Map<Animation, number>} */
const running = new Map();

/**
 * @param {HTMLElement} element
 * @param {string} property
 * @param {(string | number)[]} values the last is the one that the element has anyway
 * @param {{ms: number, delay?: number, easing?: string}} timing
 */
export function animate(element, property, values, { ms, delay = 0, easing = "linear" }) {
  const step = ms / (ms + HOLD_MS) / (values.length - 1);
  const keyframes = values.map((value, at) => ({ [property]: value, offset: at * step, easing }));
  const animation = element.animate([...keyframes, { [property]: values.at(-1) }], {
    duration: ms + HOLD_MS,
    delay,
    fill: "backwards",
  });
  // Otherwise its first frame would show nothing but the old pose.
  animation.startTime = document.timeline.currentTime;
  running.set(animation, performance.now() + delay + ms);
  return animation;
}

/** Call it when the browser has a frame to draw anyway. */
export function cancelFinished() {
  const now = performance.now();
  for (const [animation, ends] of running) {
    if (ends > now) continue;
    animation.cancel();
    running.delete(animation);
  }
}

/**
 * Returns how far a movement has come, from 0 to 1.
 * @param {{ms: number, easing: string}} timing
 * @param {number} elapsed
 */
export function progressOf({ ms, easing }, elapsed) {
  const effect = new KeyframeEffect(null, null, { duration: ms, easing, fill: "both" });
  new Animation(effect, null).currentTime = elapsed;
  return effect.getComputedTiming().progress ?? 1;
}
