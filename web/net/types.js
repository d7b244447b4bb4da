// What the transport asks of the world around it, and what it tells its listener.

/**
 * @typedef {object} Listener
 * @property {(id: string) => void} onPeer a link is up; each has an id of its own
 * @property {(id: string, isCarried: boolean) => void} onPath before `onPeer`, and at each change
 * @property {(id: string, text: string) => void} onText
 * @property {(id: string) => void} onGone
 * @property {(text: string) => void} onRival another device hosts too, and announces this
 *
 * @typedef {{send: (text: string) => void, close: () => void}} Wire
 *   A socket or a data channel. Its handlers are called later, and never once it is closed.
 * @typedef {{onOpen: () => void, onText: (text: string) => void, onClose: () => void}} WireHandlers
 * @typedef {Wire & {hear: (signal: unknown) => void}} Connection
 * @typedef {WireHandlers & {onSignal: (signal: object) => void}} ConnectionHandlers
 *
 * @typedef {object} OlderLink To a page of an older release: see older.js.
 * @property {string} id
 * @property {boolean} isMade
 * @property {boolean} hasEnded
 * @property {(signals: unknown) => void} hear
 * @property {(text: string) => void} send
 * @property {() => void} end
 *
 * @typedef {object} OlderHandlers
 * @property {Listener} listener
 * @property {(signals: string[]) => void} post takes signals to the other end's `hear`
 * @property {() => void} onChange it was made, or has ended
 *
 * @typedef {object} Surroundings
 * @property {(url: string, handlers: WireHandlers) => Wire | undefined} openSocket
 * @property {(offers: boolean, handlers: ConnectionHandlers) => Connection | undefined}
 *   openConnection
 * @property {(call: string, handlers: OlderHandlers) => OlderLink} openOlderLink
 * @property {(event: import("./sign.js").Unsigned) => object} sign
 * @property {() => void} correctDate from now on, events are to bear the site's date
 * @typedef {import("./timer.js").Clock & Surroundings} World
 *
 * @typedef {object} Options
 * @property {World} world
 * @property {import("./budget.js").Budget} budget
 * @property {import("./secret.js").Secret} secret
 * @property {string[]} relays
 * @property {boolean} carry whether texts may go through the relays
 * @property {Listener} listener which must not call back in at once
 * @property {() => void} report called when `step` or `isSlowed` may have changed
 */

export {};
