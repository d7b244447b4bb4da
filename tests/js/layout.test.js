import assert from "node:assert/strict";
import { test } from "node:test";
import { extent, fanStep, heightOf, overlap } from "../../web/table/geometry.js";
import { layOut } from "../../web/table/layout/index.js";

const UPRIGHT = [
  [320, 568],
  [360, 640],
  [390, 664],
  [390, 844],
  [430, 932],
  [600, 620],
  [768, 1024],
  [1080, 1920],
];
const SIZES = [...UPRIGHT, ...UPRIGHT.map(([width, height]) => [height, width]), [1366, 650]];
const PHONE = { width: 390, height: 844 };
const STANDARD = {
  ...PHONE,
  seats: 2,
  own: [0],
  handOnly: false,
  workPiles: 4,
  longestFan: 12,
  headingLength: 27,
  leftHanded: false,
  largeCards: false,
  hasButtons: true,
};
const areaOf = (pose) => pose.w * heightOf(pose);
const SEATS = [2, 3, 4, 5, 6, 7, 8];

/** Runs a check on the layout of every combination of some choices, and names one that fails. */
function forEach(choices, check, wanted = STANDARD) {
  const [first, ...rest] = Object.entries(choices);
  if (!first)
    return assert.doesNotThrow(() => check(layOut(wanted), wanted), JSON.stringify(wanted));
  for (const value of first[1]) {
    const choice =
      first[0] === "size" ? { width: value[0], height: value[1] } : { [first[0]]: value };
    forEach(Object.fromEntries(rest), check, { ...wanted, ...choice });
  }
}

const EVERY_TABLE = {
  size: SIZES,
  seats: SEATS,
  own: [[0], [0, 1]],
  workPiles: [4, 5, 6],
  leftHanded: [false, true],
  largeCards: [false, true],
};

test("one's own piles are in the same order at every table", () => {
  forEach({ ...EVERY_TABLE, longestFan: [5, 12] }, ({ places, mat }, wanted) => {
    for (const seat of wanted.own) {
      const facing = places[`${seat}N`].turn ? -1 : 1;
      const [N, W, S] = [..."NWS"].map((pile) => places[seat + pile]);
      const work = [..."123456".slice(0, wanted.workPiles)].map((pile) => places[seat + pile]);
      const toStock = facing * (wanted.leftHanded ? -1 : 1);
      assert.ok((W.x - N.x) * toStock > 2 * N.w && (S.x - W.x) * toStock > N.w);
      assert.ok(N.y === W.y && W.y === S.y);
      for (const [index, pile] of work.entries()) {
        assert.ok((N.y - pile.y) * facing > N.w && (pile.y - mat.y) * facing > 0);
        assert.ok(index === 0 || (pile.x - work[index - 1].x) * facing > N.w);
      }
    }
  });
});

test("the suits are in the same order at every table", () => {
  forEach(
    { size: SIZES, seats: SEATS, own: [[], [0], [0, 1]], handOnly: [false, true] },
    ({ slots }) => {
      const suits = slots.toSorted((a, b) => a.x - b.x).map(({ suit }) => suit);
      assert.match(suits.join(""), /^S+H+C+D+$/);
    },
  );
});

test("the longest fans overlap nothing, and all is on the table", () => {
  forEach({ ...EVERY_TABLE, own: [[], [0], [0, 1]], leftHanded: [false] }, (layout, wanted) => {
    const shown = Object.values(layout.places).filter(({ tucked }) => !tucked);
    const plates = layout.seats.map(({ plate }) => plate);
    const rects = [...shown.map((place) => extent(place, 12)), ...plates, layout.mat, layout.bar];
    const table = { x: 0, y: 0, width: wanted.width, height: wanted.height };
    for (const [index, rect] of rects.entries()) {
      assert.ok(rect.width > 0 && overlap(rect, table) > rect.width * rect.height - 1);
      assert.ok(rects.slice(index + 1).every((other) => overlap(rect, other) < 1));
    }
  });
});

test("on a phone, own cards are at least 60 px wide, and the corners are under the thumbs", () => {
  forEach({ seats: SEATS, own: [[0], [0, 1]] }, ({ places, slots }, { own }) => {
    const [N, S] = [places["0N"], places["0S"]];
    assert.ok(N.w >= (own.length === 1 ? 80 : 60) && slots[0].w >= 36);
    assert.ok(N.x < N.w && S.x > PHONE.width - S.w && S.y > PHONE.height - S.w);
  });
});

test("in a duel on a phone, the rival takes little room and long piles get it", () => {
  const [duel, four] = [2, 4].map((seats) => layOut({ ...STANDARD, seats }));
  assert.ok(duel.seats[1].ground.height < 0.1 * PHONE.height);
  assert.ok(fanStep(duel.places["01"], 12) >= 22);
  assert.ok(duel.places["01"].room > 1.5 * four.places["01"].room);
});

test("hiding the rivals gives their room to the middle, and moves no pile of one's own", () => {
  forEach({ size: SIZES, seats: SEATS }, (shown, wanted) => {
    const hidden = layOut({ ...wanted, handOnly: true });
    assert.deepEqual(hidden.seats[0], shown.seats[0]);
    assert.ok(
      hidden.mat.height > shown.mat.height && areaOf(hidden.slots[0]) >= areaOf(shown.slots[0]),
    );
  });
});

test("on a desktop, own cards are the largest", () => {
  forEach({ size: [[1440, 900]], seats: SEATS }, ({ places, slots }) => {
    assert.ok(places["0N"].w >= Math.max(100, slots[0].w, 1.3 * places["1N"].w));
  });
});
