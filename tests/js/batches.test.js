import assert from "node:assert/strict";
import { test } from "node:test";
import { inBatches } from "../../web/screens/play/batches.js";

const FRAME = {
  deal: "first",
  phase: "playing",
  own: [0],
  seats: Array(4).fill({ score: 0 }),
  piles: { "0N": { size: 13, cards: ["2H0"] } },
  ready: [],
  flights: [],
  events: [],
  said: [],
};
const turn = (seat) => ({ events: [{ kind: "turn", seat, cards: [] }], said: [`turn ${seat}`] });

/** A table under a virtual clock, at which the first frame has just been drawn. */
function start({ mock }, first = {}) {
  let now = 0;
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => now);
  const drawn = [];
  const batches = inBatches((frame) => drawn.push({ at: now, ...frame }));
  const add = (changes) => batches.add(changes && { ...FRAME, ...first, ...changes });
  function pass(ms) {
    for (const end = now + ms; now < end; mock.timers.tick(1)) now++;
  }
  add({});
  drawn.pop();
  return { add, pass, drawn };
}

test("the rivals' moves are drawn together, and nothing that was said of them is lost", (t) => {
  const { add, pass, drawn } = start(t);
  for (const seat of [1, 2, 3]) {
    pass(50);
    add(turn(seat));
  }
  pass(1000);
  assert.deepEqual(
    drawn.map(({ at, said }) => [at, said]),
    [[250, ["turn 1", "turn 2", "turn 3"]]],
  );
});

test("a rival's card for the middle sets off soon, and lands on time", (t) => {
  const { add, pass, drawn } = start(t);
  add(turn(1));
  pass(20);
  add({ flights: [{ cards: ["AS2"], to: "F1", ms: 400 }] });
  pass(1000);
  assert.deepEqual(
    drawn.map(({ at, flights }) => [at, at + flights[0].ms]),
    [[120, 420]],
  );
});

for (const [what, changes] of Object.entries({
  "a place that opens for an own card": { ready: ["2H0"] },
  "an own pile": { piles: { "0N": { size: 12, cards: ["9C0"] } } },
  "an own move": turn(0),
  "a pause": { phase: "paused" },
  "a new deal": { deal: "second" },
})) {
  test(`${what} is drawn at once`, (t) => {
    const { add, pass, drawn } = start(t);
    add(turn(1));
    add(changes);
    pass(1000);
    assert.deepEqual(
      drawn.map(({ at }) => at),
      [0],
    );
  });
}

for (const [who, first] of [
  ["a watcher", { own: [] }],
  ["a player with two rivals", { seats: FRAME.seats.slice(1) }],
]) {
  test(`${who} sees every frame at once`, (t) => {
    const { add, drawn } = start(t, first);
    add(turn(1));
    assert.equal(drawn.length, 1);
  });
}

test("what was waiting is dropped when the table is left", (t) => {
  const { add, pass, drawn } = start(t);
  add(turn(1));
  add(null);
  pass(1000);
  assert.deepEqual(drawn, []);
});
