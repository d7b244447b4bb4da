// The way into rooms. All the rest of their code loads only when one is opened or joined.

import { onClicks } from "../../ui/dom.js";
import { withRoom } from "../late.js";

/** @type {typeof import("./friends.js") | undefined} */
export let rooms;

export const isInRoom = () => document.body.hasAttribute("data-room");

/** @type {typeof withRoom} */
export const inRooms = (use) =>
  withRoom((loaded) => {
    rooms = loaded;
    use(loaded);
  });

/** Call it for each new engine. */
export function followRoomLink() {
  if (/^#room=/i.test(location.hash)) inRooms(({ openFromAddress }) => openFromAddress());
}

onClicks({ "play-friends": () => inRooms(({ openFriends }) => openFriends()) });
addEventListener("hashchange", followRoomLink);
