// Keeps the page's buttons and banner in their places on the game's table.

import { find, setRect, setStyle } from "../ui/dom.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function placeOverlays(table) {
  table.addEventListener("layout", () => {
    if (!table.layout) return;
    const { bar, seats, mat, heading, headingSize, facing } = table.layout;
    setRect(find("#bar"), bar);
    setRect(find("#skip-row"), seats.find(({ free }) => free)?.free ?? heading);
    setStyle(find("#skip-row"), "font-size", `${headingSize}px`);
    find("#banner").style.top = `${mat.y + mat.height / 2}px`;
    document.body.classList.toggle("facing", facing);
  });
}
