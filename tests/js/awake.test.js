import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

/** A browser that, like Safari, grants its first lock only during a tap. */
const page = new EventTarget();
const safari = { isTapped: false, requests: 0, locks: [] };
async function request() {
  safari.requests++;
  if (!safari.isTapped) throw new DOMException("Permission was denied", "NotAllowedError");
  const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
  safari.locks.push(lock);
  return lock;
}
Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });
globalThis.document = { hidden: false };
globalThis.addEventListener = page.addEventListener.bind(page);
const { keepAwake } = await import("../../web/screens/play/awake.js");

async function tap() {
  safari.isTapped = true;
  page.dispatchEvent(new Event("pointerup"));
  await settle();
}
const held = () => safari.locks.filter((lock) => !lock.released).length;

test("a lock that was refused or taken away is asked for again at the next tap", async () => {
  for (let frame = 0; frame < 3; frame++) {
    keepAwake(true);
    await settle();
  }
  assert.deepEqual([safari.requests, held()], [1, 0]);
  await Promise.all([tap(), tap()]);
  await tap();
  assert.deepEqual([safari.requests, held()], [2, 1]);

  safari.locks[0].release();
  await tap();
  assert.equal(held(), 1);

  keepAwake(false);
  await tap();
  assert.equal(held(), 0);
});
