// All that index.js loads late, as one piece.

export { openDaily } from "./daily.js";
export { openReplay, openReview } from "./review.js";
export { openStatistics } from "./statistics.js";
export { change } from "./store.js";
