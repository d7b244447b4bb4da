// Reads `rooms` and `invite` from the address of an embedded game. A room can open before the
// engine has loaded, so they are read here too. The engine reports a bad value.

/**
 * Outside an iframe they are ignored, or a link's author could have room codes sent to their site.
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
