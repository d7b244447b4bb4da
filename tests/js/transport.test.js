import assert from "node:assert/strict";
import { test } from "node:test";
import { busiest, Device, Internet } from "../../tools/simulated_relays/internet.mjs";
import { keyPair } from "../../web/net/secret.js";

const SIX = ["dead", "swallows", "works", "works", "works", "works"];
const MINUTE = 60_000;

/** A device that notes all that its transport tells it. */
class Page extends Device {
  peers = [];
  paths = [];
  texts = [];
  gone = [];
  rivals = [];
  said = [];

  constructor(internet, name, { allowsDirect = false, carry = true, unreachable = [] } = {}) {
    super(internet, name);
    Object.assign(this, { allowsDirect, carry, unreachable });
    this.load();
  }

  load() {
    this.peers = [];
    const listener = {
      onPeer: (id) => this.peers.push(id),
      onPath: (_, isCarried) => this.paths.push(isCarried ? "carried" : "direct"),
      onText: (id, text) => this.texts.push({ id, text, at: this.internet.time }),
      onGone: (id) => this.gone.push(...this.peers.splice(this.peers.indexOf(id), 1)),
      onRival: (text) => this.rivals.push(text),
    };
    this.connect(this.name.startsWith("host") ? "host" : "guest", listener, this.carry);
  }

  get heard() {
    return this.texts.map(({ text }) => text);
  }

  say(text) {
    this.said.push(text);
    for (const id of this.peers) this.transport.send(id, text);
  }

  /** Says something about so often, until `isQuiet` is set. */
  chatter(ms) {
    if (this.isQuiet) return;
    this.say(`${this.name} ${this.said.length} ${this.internet.time}`);
    this.internet.later(ms * 2 * this.internet.random(), () => this.chatter(ms));
  }
}

function room({ kinds = SIX, guests = 1, seed = 0, ...options } = {}) {
  const internet = new Internet(kinds, seed);
  const host = new Page(internet, "host", { ...options, allowsDirect: true });
  internet.run(10_000);
  const others = Array.from({ length: guests }, (_, n) => new Page(internet, `guest${n}`, options));
  internet.run(5000, () => host.peers.length === guests);
  return { internet, host, guests: others, guest: others[0] };
}

function assertAllArrived(internet, host, guests) {
  for (const page of [host, ...guests]) page.isQuiet = true;
  internet.run(MINUTE);
  for (const guest of guests) {
    assert.deepEqual(guest.gone, []);
    assert.deepEqual(guest.heard, host.said);
    const its = host.heard.filter((text) => text.startsWith(guest.name));
    assert.deepEqual(its, guest.said);
  }
  assert.ok(busiest(internet.events, 1000, false) <= 3);
  assert.ok(busiest(internet.events, MINUTE, true) <= 50);
}

const since = (internet, time) => internet.events.filter(({ at }) => at > time);

test("a guest is linked by relay at once, and leaves the relays when a direct path opens", () => {
  const { internet, host, guest } = room({ allowsDirect: true });
  assert.ok(internet.time < 12_500);
  assert.deepEqual([guest.transport.step, guest.paths], ["connected", ["carried"]]);
  for (const page of [host, guest]) page.chatter(50);
  internet.run(3000);
  for (const page of [host, guest]) assert.deepEqual(page.paths, ["carried", "direct"]);
  const time = internet.time;
  internet.run(30_000);
  assert.ok(since(internet, time).every(({ relay }) => relay === internet.relays[1].url));
  assertAllArrived(internet, host, [guest]);
});

test("texts arrive once and in order, whatever relays do and however paths change", () => {
  for (let seed = 0; seed < 8; seed++) {
    const { internet, host, guests } = room({ guests: 3, seed });
    internet.faults = { drop: 0.05, repeat: 0.1, delay: 0.1 };
    for (const page of [host, ...guests]) page.chatter(400);
    for (let moves = 0; moves < 4; moves++) {
      guests[Math.floor(internet.random() * 3)].move(internet.random() < 0.6);
      internet.run(20_000 + 10_000 * internet.random());
    }
    assertAllArrived(internet, host, guests);
  }
});

for (const who of ["guest", "host"]) {
  for (const [from, to] of [
    [true, false],
    [false, false],
    [false, true],
    [true, true],
  ]) {
    const name = (isDirect) => (isDirect ? "direct" : "carried");
    test(`a ${who} that changes network goes from ${name(from)} to ${name(to)} in 15 s`, () => {
      const { internet, host, guest } = room({ allowsDirect: from });
      for (const page of [host, guest]) page.chatter(700);
      internet.run(40_000);
      guest.allowsDirect = true;
      (who === "host" ? host : guest).move(to);
      const [said, heard] = [guest.said.length, host.said.length];
      assert.ok(internet.run(15_000, () => host.texts[said] && guest.texts[heard]));
      internet.run(who === "host" && !from ? 2 * MINUTE : 10_000);
      assert.equal(guest.paths.at(-1), name(to));
      assertAllArrived(internet, host, [guest]);
    });
  }
}

test("the host takes turns among the relays that forward, with one event for all its guests", () => {
  const { internet, host, guests } = room({ guests: 3 });
  internet.run(5000);
  const time = internet.time;
  host.chatter(100);
  internet.run(30_000);
  const events = since(internet, time).filter(({ device, content }) => {
    return device === "host" && content.includes(":");
  });
  assert.ok(events.every(({ content }) => content.match(/:/g).length === 3));
  const counts = internet.relays.map(({ url }) => events.filter((e) => e.relay === url).length);
  assert.deepEqual(counts.slice(0, 2), [0, 0]);
  assert.ok(Math.max(...counts) - Math.min(...counts.slice(2)) <= 2, `${counts}`);
  assertAllArrived(internet, host, guests);
});

test("a link with nothing to say sends nothing but the odd try for a direct path", () => {
  const { internet } = room();
  internet.run(5 * MINUTE);
  const time = internet.time;
  internet.run(10 * MINUTE);
  assert.ok(since(internet, time).filter(({ device }) => device !== "host").length <= 10);
});

for (const [reason, returns] of [
  ["rate-limited: slow down", true],
  ["blocked: go away", false],
  ["restricted: members only", false],
  ["auth-required: log in", false],
  ["pow: difficulty 20", false],
]) {
  test(`a relay that says "${reason}" is left alone ${returns ? "for minutes" : "for good"}`, () => {
    const { internet, host, guest } = room();
    for (const page of [host, guest]) page.chatter(500);
    const relay = internet.relays[2];
    relay.behave(reason);
    internet.run(10_000);
    relay.behave("works");
    const time = internet.time;
    const used = () =>
      since(internet, time).some((e) => e.relay === relay.url && e.device === "host");
    host.transport.wake();
    internet.run(2 * MINUTE);
    assert.ok(!used());
    assertAllArrived(internet, host, [guest]);
    host.load();
    internet.run(2 * MINUTE);
    assert.equal(used(), returns);
  });
}

for (const kind of ["dead", "hangs", "swallows"]) {
  test(`with all relays but one ${kind}, seven guests play on more slowly, and are told`, () => {
    const { internet, host, guests } = room({ guests: 7 });
    for (const page of [host, ...guests]) page.chatter(300);
    internet.run(20_000);
    assert.ok([host, ...guests].every(({ transport }) => !transport.isSlowed));
    for (const relay of internet.relays.slice(3)) relay.behave(kind);
    internet.run(30_000);
    assert.ok([host, ...guests].every(({ transport }) => transport.isSlowed));
    internet.run(MINUTE);
    assertAllArrived(internet, host, guests);
    assert.ok(internet.events.every(({ refusal }) => !refusal));
  });
}

test("guests that share no relay with each other both hear the host", () => {
  const { internet, host } = room({ guests: 0 });
  const urls = internet.relays.map(({ url }) => url);
  const guests = [urls.slice(0, 5), urls.slice(3)].map(
    (unreachable, n) => new Page(internet, `guest${n}`, { unreachable }),
  );
  internet.run(5000);
  for (const page of [host, ...guests]) page.chatter(200);
  internet.run(MINUTE);
  assert.ok(guests.every(({ texts }) => texts.length > host.said.length - 20));
  assertAllArrived(internet, host, guests);
});

test("relays that accept events and forward none count for nothing", () => {
  const { internet, host, guest } = room({ kinds: ["swallows", "dead"] });
  internet.run(10_000);
  assert.deepEqual([host.transport.step, guest.transport.step], ["no-relay", "no-relay"]);
  internet.relays[0].behave("works");
  assert.ok(internet.run(20_000, () => host.peers.length));
});

test("a guest that is early is told that nobody is there, and is linked when the host comes", () => {
  const internet = new Internet(SIX);
  const guest = new Page(internet, "guest");
  internet.run(5 * MINUTE);
  assert.equal(guest.transport.step, "nobody");
  assert.ok(internet.events.length < 40);
  const host = new Page(internet, "host");
  assert.ok(internet.run(4000, () => host.peers.length));
});

test("with carrying off, no text goes through a relay", () => {
  const { internet, host, guest } = room({ carry: false });
  assert.equal(guest.transport.step, "found");
  internet.run(10_000);
  assert.deepEqual([guest.transport.step, guest.paths, host.paths], ["no-path", [], []]);
  guest.allowsDirect = true;
  assert.ok(internet.run(30_000, () => host.peers.length && guest.peers.length));
  guest.move(false);
  internet.run(10_000);
  for (const page of [host, guest]) assert.deepEqual([page.paths, page.peers], [["direct"], []]);
});

for (const allowsDirect of [false, true]) {
  const path = allowsDirect ? "direct" : "carried";

  test(`long texts pass whole on a ${path} link, and one that is too long is dropped`, () => {
    const { internet, host, guest } = room({ allowsDirect });
    internet.run(3000);
    const long = 'é🂡"\0'.repeat(12_000);
    for (const text of [long, "x".repeat(64_001), "", "last"]) guest.say(text);
    host.say(long.repeat(4));
    internet.run(20_000);
    assert.ok(host.heard.join() === [long, "", "last"].join());
    assert.ok(guest.heard[0] === long.repeat(4));
    assert.ok(internet.events.every(({ content }) => content.length < 60_000));
  });

  test(`the last texts of a ${path} link arrive, though it is dropped or closed`, () => {
    const { internet, host, guest } = room({ allowsDirect });
    internet.run(3000);
    host.say("dropped");
    host.transport.drop(host.peers[0]);
    assert.ok(internet.run(1000, () => guest.gone.length));
    assert.ok(internet.run(5000, () => host.peers.length));
    internet.run(3000);
    guest.say("closed");
    guest.transport.close();
    internet.run(1000);
    assert.deepEqual([guest.heard, host.heard, host.peers], [["dropped"], ["closed"], []]);
    internet.run(5000);
    const time = internet.time;
    internet.run(5 * MINUTE);
    assert.ok(since(internet, time).every(({ device }) => device === "host"));
  });

  test(`a ${path} guest finds a host again that crashed and reloaded`, () => {
    const { internet, host, guest } = room({ allowsDirect });
    internet.run(2 * MINUTE);
    host.crash();
    host.load();
    assert.ok(internet.run(16_000, () => host.peers.length));
    assert.equal(guest.gone.length, 1);
  });

  test(`a ${path} guest that vanishes costs the relays little, and is given up`, () => {
    const { internet, host, guest } = room({ allowsDirect });
    internet.run(3000);
    host.chatter(100);
    guest.crash();
    const time = internet.time;
    assert.ok(internet.run(26_000, () => host.gone.length));
    assert.ok(since(internet, time).length <= (allowsDirect ? 3 : 20));
  });
}

test("a guest that is always dropped calls less and less often", () => {
  const { internet, host } = room();
  for (let ms = 0; ms < 3 * MINUTE; ms += 100) {
    for (const id of [...host.peers]) host.transport.drop(id);
    internet.run(100);
  }
  assert.ok(host.gone.length > 5 && host.gone.length < 15, `${host.gone.length}`);
});

test("two hosts hear of each other at once, and again when an outage ends", () => {
  const { internet, host } = room({ guests: 0 });
  host.transport.announce("first");
  const other = new Page(internet, "host2");
  other.transport.announce("second");
  assert.ok(internet.run(3000, () => host.rivals.length && other.rivals.length));
  assert.deepEqual([host.rivals[0], other.rivals[0]], ["second", "first"]);
  other.unreachable = internet.relays.map(({ url }) => url);
  other.move(false);
  internet.run(5 * MINUTE);
  host.rivals = [];
  other.rivals = [];
  other.unreachable = [];
  assert.ok(internet.run(12_000, () => host.rivals.length && other.rivals.length));
});

test("the room's code opens no packet, and old or altered events change nothing", () => {
  const { internet, host, guest } = room({ kinds: ["works"] });
  guest.say("move");
  host.say("deck");
  internet.run(10_000);
  const parts = internet.events.flatMap(({ content }) => content.split(" "));
  const opened = parts.map((part) => internet.secret.notices.open(part.split(":")[1] ?? part));
  assert.deepEqual(
    new Set(opened.map((one) => one?.kind)),
    new Set(["hosting", "call", undefined]),
  );

  const call = opened.find((notice) => notice?.kind === "call");
  const own = keyPair();
  const packet = { count: 99, ack: 0, first: 0, pieces: Array(9).fill("tforged"), relays: [] };
  const forgeries = [
    internet.secret.notices.close({ ...call, key: own.key }),
    internet.secret.notices.close({ kind: "call", from: "nonsense", key: "nonsense" }),
    `${call.from}:${internet.secret.link(own, call.key).close(packet)}:${own.key}`,
    ...parts.map((part) => part.slice(0, -8)),
    ": :: ",
  ];
  const handlers = { onOpen() {}, onText() {}, onClose() {} };
  const socket = internet.relays[0].accept({
    device: new Device(internet, "x"),
    move: 0,
    handlers,
  });
  for (const content of [...forgeries, ...parts])
    socket.send(JSON.stringify(["EVENT", { content }]));
  internet.run(10_000);
  assert.deepEqual([host.heard, guest.heard, host.paths.length], [["move"], ["deck"], 1]);
  assert.deepEqual([host.gone, guest.gone], [[], []]);
});
