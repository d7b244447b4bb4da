// A table draws words, not messages.

import { say } from "../../locales/words.js";

/**
 * @param {import("../../engine/frame.js").TableFrame} frame
 * @returns {import("../../engine/frame.js").Scene}
 */
export const sceneOf = (frame) => ({
  ...frame,
  seats: frame.seats.map((seat) => ({
    ...seat,
    name: say(seat.name),
    advice: seat.advice && say(seat.advice),
  })),
  rules: frame.rules.map(say),
});
