// The browser's clock, sockets and WebRTC, in the form that transport.js asks for.
import { openOlderLink } from "./older.js";
import { signer } from "./sign.js";

/** @import { ConnectionHandlers, WireHandlers, World } from "./types.js" */

const STALL_MS = 500;
const CATCH_UP_MS = 200;

/**
 * @param {import("./settings.js").Settings} settings
 * @returns {World}
 */
export function browserWorld({ rtc, clockError }) {
  const sign = signer();
  let correction = 0;
  return {
    now: () => performance.now(),
    later,
    openSocket,
    openConnection(offers, handlers) {
      try {
        return negotiate(new RTCPeerConnection(rtc), offers, handlers);
      } catch {
        return undefined; // WebRTC is switched off, or the page has too many connections.
      }
    },
    openOlderLink: (call, handlers) => openOlderLink(rtc, call, handlers),
    sign: (event) => sign(event, Date.now() + correction),
    correctDate() {
      correction = clockError;
    },
  };
}

/** @type {World["later"]} */
function later(ms, action) {
  const due = performance.now() + Math.max(0, ms);
  let timer = setTimeout(() => {
    // After the page was frozen, let waiting messages be read before any timeout fires.
    if (performance.now() - due > STALL_MS) timer = setTimeout(action, CATCH_UP_MS);
    else action();
  }, Math.ceil(ms));
  return () => clearTimeout(timer);
}

/**
 * @param {WebSocket | RTCDataChannel} wire
 * @param {WireHandlers} handlers
 * @param {AbortSignal} signal stops the handlers from being called
 */
function listenTo(wire, { onOpen, onText, onClose }, signal) {
  const onMessage = (/** @type {any} */ { data }) => typeof data === "string" && onText(data);
  wire.addEventListener("open", onOpen, { signal });
  wire.addEventListener("message", onMessage, { signal });
  wire.addEventListener("close", onClose, { signal });
}

/** @type {World["openSocket"]} */
function openSocket(url, handlers) {
  const closing = new AbortController();
  try {
    const socket = new WebSocket(url);
    listenTo(socket, handlers, closing.signal);
    return {
      send: (text) => socket.send(text),
      close() {
        closing.abort();
        socket.close();
      },
    };
  } catch {
    return undefined; // The browser does not allow it, as with ws: on an https: page.
  }
}

/**
 * @param {RTCPeerConnection} connection
 * @param {boolean} offers
 * @param {ConnectionHandlers} handlers
 */
function negotiate(connection, offers, handlers) {
  const closing = new AbortController();
  const { signal } = closing;
  const channel = connection.createDataChannel("nertz", { negotiated: true, id: 0 });
  const fail = () => signal.aborted || handlers.onClose();
  listenTo(channel, handlers, signal);
  connection.onconnectionstatechange = () => connection.connectionState === "failed" && fail();
  connection.onicecandidate = ({ candidate }) => {
    if (candidate?.candidate && !signal.aborted) handlers.onSignal({ candidate });
  };

  async function describe() {
    await connection.setLocalDescription();
    if (!signal.aborted) handlers.onSignal({ description: connection.localDescription });
  }

  /** @param {any} signal */
  async function hear({ description, candidate }) {
    // A candidate that this browser cannot use spoils none of the others.
    if (!description) return connection.addIceCandidate(candidate).catch(() => undefined);
    await connection.setRemoteDescription(description);
    if (!offers) await describe();
  }

  if (offers) describe().catch(fail);
  return {
    hear: (/** @type {unknown} */ signal) => void hear(signal).catch(fail),
    send(/** @type {string} */ text) {
      if (channel.readyState === "open") channel.send(text);
    },
    close() {
      closing.abort();
      connection.close();
    },
  };
}
