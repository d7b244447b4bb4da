// At a crowded table the rivals move many times a second, and each drawing has its price. So their
// moves are drawn in batches. Whatever concerns the player's own cards is drawn at once.

/** @import { Frame } from "../../engine/frame.js" */

const FEW_RIVALS = 2;
/** How long after one drawing the next may wait: with a card to send to the middle, and without. */
const WAIT_MS = { flight: 120, other: 250 };
/** A flight that sets off late is quicker, so as to land on time, but not too quick to see. */
const LEAST_FLIGHT_MS = 80;

/**
 * Returns a text that changes whenever anything but the rivals' play does.
 * @param {Frame} frame
 */
function ownPart(frame) {
  const { piles, seats, flights, events, said, ...rest } = frame;
  const own = frame.own.map((seat) => [
    seats[seat],
    [..."NWS123456"].map((pile) => piles[seat + pile]),
    flights.filter(({ cards }) => cards[0][2] === `${seat}`).map(({ cards }) => cards),
  ]);
  return JSON.stringify([rest, own]);
}

/**
 * `add` takes every frame, and draws it now or with the next few. `flush` draws what is waiting.
 * @param {(frame: Frame) => void} draw
 */
export function inBatches(draw) {
  let drawn = { at: -Infinity, own: "", flying: /** @type {string[]} */ ([]) };
  /** @type {{frame: Frame, at: number, own: string} | undefined} */
  let waiting;
  let [timer, due] = [0, Infinity];

  function flush() {
    clearTimeout(timer);
    due = Infinity;
    if (!waiting) return;
    const { frame, at, own } = waiting;
    waiting = undefined;
    const now = performance.now();
    const flights = frame.flights.map((flight) => ({
      ...flight,
      ms: Math.max(Math.min(flight.ms, LEAST_FLIGHT_MS), flight.ms - (now - at)),
    }));
    drawn = { at: now, own, flying: flights.flatMap(({ cards }) => cards) };
    draw({ ...frame, flights });
  }

  /** @param {Frame | null} frame */
  function add(frame) {
    const earlier = waiting?.frame.deal === frame?.deal ? waiting?.frame : undefined;
    waiting = undefined;
    if (!frame) return flush();
    const isCrowded = frame.own.length > 0 && frame.seats.length - frame.own.length > FEW_RIVALS;
    const events = [...(earlier?.events ?? []), ...frame.events];
    const said = [...(earlier?.said ?? []), ...frame.said];
    const [now, own] = [performance.now(), isCrowded ? ownPart(frame) : ""];
    waiting = { frame: { ...frame, events, said }, at: now, own };
    const isOwn = own !== drawn.own || events.some(({ seat }) => frame.own.includes(seat));
    const goingUp = [
      ...frame.flights.filter(({ to }) => to[0] === "F"),
      ...events.filter(({ kind }) => kind === "up"),
    ];
    const setsOff = goingUp.some(({ cards }) => !drawn.flying.includes(cards[0]));
    const at = drawn.at + (setsOff ? WAIT_MS.flight : WAIT_MS.other);
    if (!isCrowded || isOwn || at <= now) return flush();
    if (at >= due) return;
    clearTimeout(timer);
    [timer, due] = [setTimeout(flush, at - now), at];
  }

  return { add, flush };
}
