// The room's channel with no game on it. The address says what to be: #role=host&code=...
import jsQR from "jsqr";
import { connect } from "../../web/net/channel.js";
import { qrCode } from "../../web/net/qr.js";

const seen = { peers: [], gone: [], texts: [], paths: [], steps: [], rivals: [] };
const crowding = new Set();

function start(options) {
  window.channel?.close();
  seen.peers = [];
  window.channel = connect({
    ...options,
    onPeer: (id) => seen.peers.push(id),
    onPath: (_, isCarried) => seen.paths.push(isCarried ? "carried" : "direct"),
    onText: (id, text) => seen.texts.push([id, text]),
    onGone(id) {
      seen.peers = seen.peers.filter((peer) => peer !== id);
      seen.gone.push(id);
    },
    onStep: (step) => seen.steps.push({ ...step, at: performance.now() }),
    onRival: (text) => seen.rivals.push(text),
  });
}

/** Joins a game's room as one more device, which has no engine and only says hello. */
function crowd(code, version, name) {
  const hello = { type: "hello", version, token: name, name, screen: false, ready: false };
  return new Promise((resolve) => {
    const onPeer = (id) => channel.send(id, JSON.stringify(hello));
    const onText = () => resolve(void crowding.add(channel));
    const channel = connect({ code, role: "guest", onPeer, onText, onGone() {}, onStep() {} });
  });
}

/** Draws a text's QR code, and reads it back with an independent decoder. */
async function scan(text, size = 300) {
  const image = new Image();
  const markup = new XMLSerializer().serializeToString(qrCode(text));
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(size, size).getContext("2d");
  canvas.drawImage(image, 0, 0, size, size);
  return jsQR(canvas.getImageData(0, 0, size, size).data, size, size)?.data;
}

Object.assign(window, { seen, start, scan, crowd, crowding });
if (location.hash) start(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
