// The style of the screens that load on first use, which the start screen does without.

import charts from "../ui/charts.css" with { type: "text" };
import { addStyle } from "../ui/dom.js";
import parts from "../ui/parts.css" with { type: "text" };
import animals from "./animals/animals.css" with { type: "text" };
import daily from "./daily/daily.css" with { type: "text" };
import ownPlayer from "./own-player/own-player.css" with { type: "text" };
import replay from "./replay/replay.css" with { type: "text" };
import lobby from "./room/lobby.css" with { type: "text" };
import room from "./room/room.css" with { type: "text" };
import rating from "./statistics/rating.css" with { type: "text" };

addStyle(daily, parts, charts, animals, rating, ownPlayer, replay, room, lobby);
