import { preferences } from './preferences.svelte';

/** Each sound is a run of soft plucks: their pitches in hertz, and the seconds between them. */
const SOUNDS = {
  card: { pitches: [196], step: 0.04 },
  draw: { pitches: [262, 330], step: 0.035 },
  turn: { pitches: [523, 659], step: 0.09 },
  found: { pitches: [392, 523, 659, 784], step: 0.11 },
  low: { pitches: [880, 880], step: 0.13 },
  win: { pitches: [523, 659, 784, 1047], step: 0.14 },
  lose: { pitches: [392, 330, 262], step: 0.18 },
  phrase: { pitches: [698], step: 0.07 },
};
const VOLUME = 0.08;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers let audio start only from a gesture; once started, it also plays in a hidden tab.
function unlock(): void {
  if (preferences.sound) void (audio ??= new AudioContext()).resume();
}
addEventListener('pointerup', unlock);
addEventListener('keydown', unlock);

export function play(sound: Sound): void {
  if (!preferences.sound || audio?.state !== 'running') return;
  const { pitches, step } = SOUNDS[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * step;
    const end = start + step * 3;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
