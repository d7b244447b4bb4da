// Which key belongs to which pile. Keys go by their position on the keyboard.

/** The first and the second own seat's keys, by pile; "F" sends a picked card to the middle. */
export const KEYS = [
  keySet("Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 KeyQ KeyW KeyE KeyR"),
  keySet("Digit7 Digit8 Digit9 Digit0 Minus Equal KeyU KeyI KeyO KeyP"),
];

/**
 * @param {string} codes
 * @returns {Record<string, string>}
 */
function keySet(codes) {
  return Object.fromEntries(codes.split(" ").map((code, index) => ["123456NWSF"[index], code]));
}

/** The letters that tell a French or Belgian keyboard, by the positions that they have there. */
const AZERTY = { KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w" };
/** Keyboards for other scripts have the Latin letters printed on them too. */
const PRINTED = /^[\p{Script=Latin}\p{P}\p{S}]$/u;
/** What the keys are known to type. @type {Record<string, string>} */
const typed = { Minus: "-", Equal: "=" };

/**
 * Notes what a key types without Shift, and returns whether that is news. The digit keys have their
 * digits printed on them, whatever they type.
 * @param {string} code
 * @param {string} character
 */
export function learnKey(code, character) {
  if (!/^(Key.|Minus|Equal)$/.test(code) || !PRINTED.test(character)) return false;
  const before = capOf(code);
  typed[code] = character.toLowerCase();
  const isAzerty = Object.entries(AZERTY).some((key) => `${key}` === `${code},${typed[code]}`);
  if (isAzerty) Object.assign(typed, { ...AZERTY, ...typed });
  return capOf(code) !== before;
}

/** Returns what is printed on a key. @param {string} code */
export const capOf = (code) =>
  (typed[code] ?? code.slice(-1)).replace(/[a-zà-þ]/, (letter) => letter.toUpperCase());
