// What a board makes heard and felt. Every sound is synthesised.
import { surroundings } from "./surroundings.js";

/** @type {AudioContext | undefined} */
let context;

/** @typedef {(audio: AudioContext) => void} Sound */

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  move: (audio) => knock(audio, 0, 1),
  capture: (audio) => {
    knock(audio, 0, 1.3);
    knock(audio, 0.055, 0.85);
  },
  crown: (audio) => {
    knock(audio, 0, 1.6);
    chime(audio, [784, 1175, 1568], 0.07);
  },
  huff: (audio) => breath(audio, { at: 0, seconds: 0.55, pitch: 900, volume: 0.5, attack: 0.12 }),
  refuse: (audio) => {
    tone(audio, { at: 0, seconds: 0.14, pitch: 196, volume: 0.2 });
    tone(audio, { at: 0.11, seconds: 0.2, pitch: 165, volume: 0.2 });
  },
  notify: (audio) => chime(audio, [659, 880], 0.11),
  "low-time": (audio) => chime(audio, [988, 988, 988], 0.16),
  win: (audio) => chime(audio, [523, 659, 784, 1047], 0.12),
  fanfare: (audio) => chime(audio, [523, 659, 784, 1047, 784, 1047, 1319, 1568], 0.11),
  lose: (audio) => chime(audio, [440, 392, 330], 0.2),
  draw: (audio) => chime(audio, [523, 587, 523], 0.18),
};

/** Milliseconds on and off. @type {Partial<Record<keyof typeof SOUNDS, number[]>>} */
const VIBRATIONS = {
  move: [8],
  capture: [22],
  crown: [20, 50, 45],
  huff: [70],
  refuse: [30, 60, 30],
  notify: [40],
  "low-time": [60, 100, 60, 100, 60],
  win: [40, 60, 40, 60, 120],
  fanfare: [40, 60, 40, 60, 40, 60, 200],
};

export const canVibrate = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Browsers refuse both until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const pattern = VIBRATIONS[name];
  if (pattern && canVibrate() && surroundings.wantsVibration()) navigator.vibrate(pattern);
  if (!surroundings.wantsSound() || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  // Not only "suspended": after a screen lock, iOS says "interrupted".
  if (context.state !== "running") context.resume().catch(() => {});
  SOUNDS[name](context);
}

/** @typedef {{at: number, seconds: number, pitch: number, volume: number, attack?: number}} Note */

/**
 * Wood on wood: a click, and three partials that die at once. No two knocks are quite alike.
 * @param {AudioContext} audio
 * @param {number} at
 * @param {number} brightness
 */
function knock(audio, at, brightness) {
  const pitch = 210 * brightness * (0.96 + Math.random() * 0.08);
  breath(audio, { at, seconds: 0.03, pitch: pitch * 9, volume: 0.5 });
  tone(audio, { at, seconds: 0.1, pitch, volume: 0.32 });
  tone(audio, { at, seconds: 0.06, pitch: pitch * 2.7, volume: 0.2 });
  tone(audio, { at, seconds: 0.035, pitch: pitch * 5.2, volume: 0.1 });
}

/**
 * Notes on a marimba, one after another.
 * @param {AudioContext} audio
 * @param {number[]} pitches
 * @param {number} gap
 */
function chime(audio, pitches, gap) {
  pitches.forEach((pitch, index) => {
    tone(audio, { at: index * gap, seconds: 0.6, pitch, volume: 0.14 });
    tone(audio, { at: index * gap, seconds: 0.12, pitch: pitch * 4, volume: 0.03 });
  });
}

/** @type {(audio: AudioContext, note: Note) => void} */
const tone = (audio, note) => {
  const source = new OscillatorNode(audio, { frequency: note.pitch });
  sound(audio, source, source, note);
};

/** Noise around a pitch. @type {(audio: AudioContext, note: Note) => void} */
const breath = (audio, note) => {
  const length = Math.ceil(audio.sampleRate * note.seconds);
  const buffer = new AudioBuffer({ length, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  sound(
    audio,
    source,
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: note.pitch })),
    note,
  );
};

/**
 * Starts a source and lets its output swell and die away.
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {Note} note
 */
function sound(audio, source, output, { at, seconds, volume, attack = 0.002 }) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
