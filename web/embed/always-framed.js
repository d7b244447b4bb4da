// The owner of a site that is always framed, as on itch.io, has no say in the frame's address. So
// the build puts this before the other scripts, and it asks for the parts that a frame leaves out.

if (window.parent !== window && !/[?&]keep=/i.test(location.search)) {
  const query = `${location.search || "?"}${location.search && "&"}keep=lesson,daily,statistics`;
  history.replaceState(history.state, "", query + location.hash);
}
