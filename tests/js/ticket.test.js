import assert from "node:assert/strict";
import { test } from "node:test";
import { newCode, readCode } from "../../web/net/ticket.js";

test("a code is read as people type, say and paste it", () => {
  const typed = [
    "K7QM2-X9FD0",
    " k7 qm2 x9 fdo ",
    "Ｋ７ＱＭ２Ｘ９ＦＤ０",
    "https://example.com/nertz/#room=k7qm2%20x9fd0?from=chat",
  ];
  assert.deepEqual(new Set(typed.map(readCode)), new Set(["K7QM2-X9FD0"]));
});

test("what is too short or too long is no code", () => {
  assert.deepEqual(["", "K7QM2-X9FD", "K7QM2-X9FDAA"].map(readCode), ["", "", ""]);
});

test("a new code reads as itself", () => {
  const code = newCode();
  assert.match(code, /^\w{5}-\w{5}$/);
  assert.equal(readCode(code), code);
});
