// The piezo, and the switch that mutes it.

import { recall, remember } from "./storage.js";

const LOUDNESS = 0.05; // a square wave is piercing
const RAMP_SECONDS = 0.002; // so that a note starts and ends with no click
const button = document.getElementById("sound");
let muted = recall("muted") === "true";
let piezo = null;
let pitch = 0;

/** Sound a note until the next call; 0 is silence. */
export function tone(hertz) {
  pitch = hertz;
  if (!piezo) return;
  const { context, oscillator, volume } = piezo;
  if (hertz) oscillator.frequency.value = hertz;
  volume.gain.setTargetAtTime(hertz && !muted ? LOUDNESS : 0, context.currentTime, RAMP_SECONDS);
}

// Browsers allow sound only once a key or a finger has asked for something.
function allow() {
  // An iPhone's silent switch mutes all but "playback", which in turn stops other apps' music.
  if (navigator.audioSession) navigator.audioSession.type = muted ? "ambient" : "playback";
  if (muted) return;
  if (!piezo) {
    const context = new AudioContext();
    const oscillator = new OscillatorNode(context, { type: "square" });
    const volume = new GainNode(context, { gain: 0 });
    oscillator.connect(volume).connect(context.destination);
    oscillator.start();
    piezo = { context, oscillator, volume };
  }
  if (piezo.context.state !== "running") piezo.context.resume();
}

addEventListener("keyup", allow);
addEventListener("click", allow);
addEventListener("touchend", allow);
button.ariaChecked = String(!muted);
button.onclick = () => {
  muted = !muted;
  button.ariaChecked = String(!muted);
  remember("muted", muted);
  tone(pitch);
};
