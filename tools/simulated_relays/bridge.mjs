// Lets carried_party.py drive simulated devices and relays: a line of JSON in, a line of JSON out.
import { createInterface } from "node:readline";
import { busiest, Device, Internet } from "./internet.mjs";

let internet = new Internet([]);
/** @type {Map<string, Device>} */
const devices = new Map();
/** @type {unknown[][]} What the transports have told their pages since the last line. */
let told = [];
/** @type {Map<Device, string>} */
const steps = new Map();

/** @param {string} name */
function device(name) {
  const found = devices.get(name) ?? new Device(internet, name);
  devices.set(name, found);
  return found;
}

/** All that can be made of an event by someone who holds the room's code. */
function eavesdrop(/** @type {string} */ content) {
  return content.split(/[ :]/).map((part) => {
    const opened = internet.secret.notices.open(part);
    return opened ? JSON.stringify(opened) : Buffer.from(part, "base64").toString("latin1");
  });
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const commands = {
  start(kinds, seed, faults) {
    internet = Object.assign(new Internet(kinds, seed), { faults });
    devices.clear();
    steps.clear();
  },
  connect(name, role, trip) {
    const tell =
      (/** @type {string} */ what) =>
      (/** @type {unknown[]} */ ...values) =>
        void (device(name).transport === transport && told.push([name, what, ...values]));
    device(name).trip = trip;
    const transport = device(name).connect(role, {
      onPeer: tell("peer"),
      onPath: tell("path"),
      onText: tell("text"),
      onGone: tell("gone"),
      onRival() {},
    });
  },
  send: (name, link, text) => device(name).transport?.send(link, text),
  drop: (name, link) => device(name).transport?.drop(link),
  announce: (name, text) => device(name).transport?.announce(text),
  move: (name, allowsDirect) => device(name).move(allowsDirect),
  allow_direct: (name) => void Object.assign(device(name), { allowsDirect: true }),
  crash: (name) => device(name).crash(),
  behave: (index, kind) => internet.relays[index].behave(kind),
  traffic: () => ({
    events: internet.events.length,
    bytes: internet.events.reduce((sum, { content }) => sum + content.length, 0),
    most_in_a_second: busiest(internet.events, 1000, false),
    most_in_a_minute: busiest(internet.events, 60_000, true),
    refusals: internet.events.flatMap(({ refusal }) => refusal || []),
  }),
  eavesdrop: () => internet.events.flatMap(({ content }) => [content, ...eavesdrop(content)]),
};

for await (const line of createInterface({ input: process.stdin })) {
  let result;
  for (const [time, command, ...values] of JSON.parse(line)) {
    if (command !== "start") internet.run(time - internet.time);
    result = commands[command]?.(...values);
  }
  for (const [name, one] of devices) {
    const step = [one.transport?.step, one.transport?.isSlowed];
    if (one.transport && steps.get(one) !== `${step}`) told.push([name, "step", ...step]);
    steps.set(one, `${step}`);
  }
  process.stdout.write(`${JSON.stringify({ told, result, next: internet.nextAt })}\n`);
  told = [];
}
