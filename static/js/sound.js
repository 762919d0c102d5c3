// Short synthesised tones, loaded only when sound is on. Each is a list of [hertz, seconds].
const TONES = {
  water: { wave: "sine", notes: [[330, 0.06], [247, 0.14]] },
  hit: { wave: "triangle", notes: [[660, 0.06], [880, 0.14]] },
  sunk: { wave: "triangle", notes: [[880, 0.09], [587, 0.09], [392, 0.09], [196, 0.25]] },
  turn: { wave: "sine", notes: [[784, 0.1], [1047, 0.22]] },
  won: { wave: "triangle", notes: [[523, 0.13], [659, 0.13], [784, 0.13], [1047, 0.5]] },
  lost: { wave: "sine", notes: [[392, 0.2], [330, 0.2], [262, 0.5]] },
};
const FADE = 0.07;
const VOLUME = 0.18;

let audio;

// Browsers start audio only from a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume());
}

// `times` are in milliseconds, one for each name.
export function play(names, times) {
  if (!names || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, name] of names.split(" ").entries()) {
    let time = audio.currentTime + times.split(" ")[index] / 1000;
    const { wave, notes } = TONES[name];
    for (const [frequency, seconds] of notes) {
      sound(wave, frequency, time, seconds);
      time += seconds;
    }
  }
}

function sound(type, frequency, start, seconds) {
  const oscillator = new OscillatorNode(audio, { type, frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  // Fading in and out keeps a note from clicking.
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds + FADE);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds + FADE);
}
