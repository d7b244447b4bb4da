import assert from "node:assert/strict";
import { test } from "node:test";

let keyboards = 0;

/** Returns the labels of both sets of keys, once these keys have typed these characters. */
async function capsAfter(presses) {
  const { KEYS, capOf, learnKey } = await import(`../../web/table/key-map.js?${keyboards++}`);
  for (const [code, character] of Object.entries(presses)) learnKey(code, character);
  return KEYS.map((keys) => Object.values(keys).map(capOf).join("")).join(" ");
}

for (const [keyboard, presses, caps] of [
  ["QWERTY", { KeyQ: "q", KeyW: "W" }, "123456QWER 7890-=UIOP"],
  ["AZERTY", { KeyQ: "a", Digit1: "&", Digit2: "é", Minus: ")" }, "123456AZER 7890)=UIOP"],
  ["AZERTY, from a press of the key that has a Q on it", { KeyA: "q" }, "123456AZER 7890-=UIOP"],
  ["QWERTZ", { KeyZ: "y", Minus: "ß", Equal: "Dead" }, "123456QWER 7890ß=UIOP"],
  ["Dvorak", { KeyQ: "'", KeyW: ",", KeyE: ".", KeyR: "p" }, "123456',.P 7890-=UIOP"],
  ["Russian", { KeyQ: "й", KeyW: "ц" }, "123456QWER 7890-=UIOP"],
]) {
  test(`the labels name the keys of ${keyboard}`, async () => {
    assert.equal(await capsAfter(presses), caps);
  });
}
