// Short synthesized sounds, for any audio context.

/** @typedef {(audio: BaseAudioContext, volume: number, card: string) => void} Sound */

/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * Plays a source through a quick fade.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {{after: number, length: number, volume: number}} shape in seconds
 */
function fade(source, output, { after, length, volume }) {
  const audio = source.context;
  const start = audio.currentTime + after;
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.004);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/**
 * Notes one after another. A list among them is a chord.
 * @param {(number | number[])[]} semitones above middle C
 * @param {{gap?: number, length?: number, last?: number, loud?: number, type?: OscillatorType}} [how]
 * @returns {Sound}
 */
function tune(
  semitones,
  { gap = 0, length = 0.35, last = length, loud = 1, type = "triangle" } = {},
) {
  return (audio, volume) => {
    for (const [index, chord] of semitones.entries()) {
      for (const pitch of [chord].flat()) {
        const tone = new OscillatorNode(audio, { type, frequency: 261.63 * 2 ** (pitch / 12) });
        const held = index === semitones.length - 1 ? last : length;
        fade(tone, tone, { after: index * gap, length: held, volume: 0.2 * loud * volume });
      }
    }
  };
}

/**
 * The brush of cards on cloth, each a little higher than the one before.
 * @param {number} cards
 * @param {number} pitch in hertz
 * @returns {Sound}
 */
function brush(cards, pitch, loud = 1) {
  return (audio, volume) => {
    if (!hiss) {
      hiss = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
      const noise = Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1);
      hiss.copyToChannel(noise, 0);
    }
    for (let card = 0; card < cards; card++) {
      const source = new AudioBufferSourceNode(audio, { buffer: hiss });
      const filter = new BiquadFilterNode(audio, {
        type: "bandpass",
        frequency: pitch + 150 * card,
      });
      const shape = { after: card * 0.04, length: 0.07, volume: 0.35 * loud * volume };
      fade(source, source.connect(filter), shape);
    }
  };
}

/** Foundations ring up a major scale, from ace to king. */
const SCALE = [7, 9, 11, 12, 14, 16, 18, 19, 21, 23, 24, 26, 28];

/** @type {Record<string, Sound>} */
export const SOUNDS = {
  up: (audio, volume, card) =>
    tune([SCALE["A23456789TJQK".indexOf(card[0])]], { length: 0.22 })(audio, volume, card),
  work: brush(1, 1100),
  picked: brush(1, 3000),
  turn: brush(2, 2400, 0.7),
  flip: brush(4, 2400, 0.7),
  rotate: brush(7, 2000, 0.7),
  deal: brush(10, 2400, 0.7),
  stuck: tune([7, 4, 7], { gap: 0.12, loud: 0.7 }),
  refused: tune([-12], { length: 0.12 }),
  lost: tune([-2, -7], { gap: 0.08 }),
  beat: tune([7], { length: 0.22, loud: 0.7 }),
  go: tune([19], { length: 0.4, loud: 0.9 }),
  // A tritone in another voice, so that it is never taken for a card going up.
  warning: tune([18, 12, 18, 12], { gap: 0.09, length: 0.16, loud: 0.5, type: "square" }),
  nertz: tune([7, 12, 16, 19, 24], { gap: 0.075 }),
  win: tune([7, 12, 16, [12, 19], [], 16, [0, 16, 19, 24]], { gap: 0.12, last: 1.1, loud: 0.85 }),
  lose: tune([7, 3, 2, [-12, -5, 0]], { gap: 0.2, length: 0.45, last: 0.9, loud: 0.7 }),
};
