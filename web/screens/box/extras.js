// The parts of the box that load late, with their style. The scores show without them.

import { addStyle } from "../../ui/dom.js";
import podium from "./podium.css" with { type: "text" };
import progress from "./progress.css" with { type: "text" };
import race from "./race.css" with { type: "text" };
import tableScreen from "./table-screen.css" with { type: "text" };

export * from "./finale.js";
export * from "./progress.js";

addStyle(progress, race, podium, tableScreen);
