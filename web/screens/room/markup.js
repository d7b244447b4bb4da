// The rooms' markup, which the other scripts here find in the page as they load.

import { find } from "../../ui/dom.js";
import { addMarkup } from "../../ui/parts.js";
import { drawFields } from "../fields.js";
import friends from "./friends.html" with { type: "text" };
import lobby from "./lobby.html" with { type: "text" };

addMarkup(find("main"), lobby);
addMarkup(document.body, friends);
drawFields();
