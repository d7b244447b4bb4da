// Screens whose code and style load on first use.

import { loadChunk } from "../engine/chunk.js";
import { showMessage } from "../ui/dialogs.js";

/**
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {(use: (module: Module) => unknown) => Promise<unknown>}
 */
const late = (load) => (use) =>
  Promise.all([loadChunk(load), loadChunk(() => import("./late-style.js"))]).then(
    ([module]) => use(module),
    ({ message }) => showMessage(message),
  );

export const withAnimals = late(() => import("./animals/animals.js"));
export const withDaily = late(() => import("./daily/daily.js"));
export const withOwnPlayer = late(() => import("./own-player/own-player.js"));
export const withReview = late(() => import("./review/review.js"));
export const withRoom = late(() => import("./room/friends.js"));
export const withShare = late(() => import("./share/share.js"));
export const withStatistics = late(() => import("./statistics/statistics.js"));
export const withResults = late(() => import("../storage/statistics.js"));
