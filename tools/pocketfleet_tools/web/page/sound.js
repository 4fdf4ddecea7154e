// The piezo, and the switch that works the game's Sound setting.

import { recall, remember } from "./storage.js";

const LOUDNESS = 0.05; // a square wave is piercing
const RAMP_SECONDS = 0.002; // so that a note starts and ends with no click
const button = document.getElementById("sound");
let muted = false;
let isSwitched = false; // since the game last asked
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

/** Whether the game should change its setting. */
export function takeSwitched() {
  const was = isSwitched;
  isSwitched = false;
  return was;
}

/** The setting, as the game has it. */
export function showSetting(isOn) {
  muted = !isOn;
  button.ariaChecked = String(isOn);
  button.disabled = false;
  tone(pitch);
  // Release 0.2 kept the switch apart from the save. Whoever muted that still wants quiet.
  if (recall("muted") === "true") isSwitched = remember("muted", false) && isOn;
}

/** With the power off, there is no game to take a change. */
export function switchOff() {
  tone(0);
  button.disabled = true;
}

export function onSwitch(callback) {
  button.onclick = () => {
    isSwitched = !isSwitched;
    callback();
  };
}
