// The way into rooms. All the rest of their code loads only when one is opened or joined.

import { onClicks } from "../../ui/dom.js";
import { withRoom } from "../late.js";
import { drawKeptRooms } from "./kept.js";

/** @import { Reply } from "../../engine/frame.js" */
/** @typedef {typeof import("./friends.js")} Rooms */

/** @type {Rooms | undefined} */
let rooms;

const addressHasRoom = () => /^#room=/i.test(location.hash);
export const isInRoom = () => document.body.hasAttribute("data-room");

/** @param {(loaded: Rooms) => void} action */
function load(action) {
  return withRoom((loaded) => {
    rooms = loaded;
    action(loaded);
  });
}

const drawKept = () => drawKeptRooms((ticket) => load(({ enter }) => enter(ticket)));

/**
 * Call it with every reply, after the table has been drawn.
 * @param {Reply} reply
 */
export function hearRoom(reply) {
  rooms?.hear(reply);
  if (reply.room === null) drawKept();
}

/** Call it for each new engine. */
export function followRoomLink() {
  if (addressHasRoom()) load(({ openFromAddress }) => openFromAddress());
}

/** The engine has failed. The address keeps the room, for the next one to find. */
export const loseRoom = () => rooms?.forget();

export function setUpRooms() {
  onClicks({ "play-friends": () => load(({ openFriends }) => openFriends()) });
  drawKept();
  addEventListener("worded", drawKept);
  addEventListener("hashchange", followRoomLink);
}
