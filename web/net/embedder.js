// What a site that frames the game has said about rooms, in the frame's address. Rooms begin
// before the engine is there, so this is read here too. The engine reports a bad value.

/**
 * A link that is opened by itself has no say, or it could send a room's code to its writer.
 * @param {string} name
 */
function given(name) {
  if (window.parent === window) return "";
  const pairs = [...new URLSearchParams(location.search)];
  return pairs.findLast(([other]) => other.trim().toLowerCase() === name)?.[1].trim() ?? "";
}

export const roomsAreOff = () => /^(off|no|false|0)$/i.test(given("rooms"));

/** Returns the page that invitations lead to. */
export function invitingPage() {
  const page = given("invite");
  return /^https?:\/\/[^\s/?#]+[^\s#]*$/i.test(page) ? page : location.origin + location.pathname;
}
