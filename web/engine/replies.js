// The engine's texts reach the page by two routes, and the first to arrive counts.
//
// After a key or a tap, Chromium holds a Worker's messages until it has drawn a frame, so the move
// would show a frame late. It does not hold a BroadcastChannel's. But browsers that block storage
// may refuse such a channel, or drop what it carries.

/** @param {string} name */
function open(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/**
 * The Worker's end.
 * @param {string} name the channel's
 * @returns {(text: string) => void}
 */
export function sendReplies(name) {
  const channel = open(name);
  let sent = 0;
  return (text) => {
    channel?.postMessage({ number: sent++, text });
    postMessage(text);
  };
}

/**
 * The page's end. It passes on each text once, and in order.
 * @param {string} name the channel's
 * @param {(text: string) => void} onText
 */
export function receiveReplies(name, onText) {
  const channel = open(name);
  let [due, posted] = [0, 0];

  /** @param {{number: number, text: string}} reply */
  function take({ number, text }) {
    if (number !== due) return;
    due++;
    onText(text);
  }

  channel?.addEventListener("message", ({ data }) => take(data));
  return {
    /** @param {string} text */
    fromWorker: (text) => take({ number: posted++, text }),
    close: () => channel?.close(),
  };
}
