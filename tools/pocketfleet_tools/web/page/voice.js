// The browser's own voice, for children who cannot read yet.

import { recall, remember } from "./storage.js";

const voiceSwitch = document.getElementById("voice");
const isOn = () => voiceSwitch.ariaChecked === "true";

export function speak(text) {
  if (!isOn()) return;
  const { lang } = document.documentElement;
  // Other voices send the words, and the names in them, to the browser's maker.
  const voices = speechSynthesis.getVoices().filter((each) => each.lang.startsWith(lang));
  const voice = voices.find((each) => each.localService) ?? null;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, voice }));
}

export function hush() {
  if (isOn()) speechSynthesis.cancel();
}

voiceSwitch.hidden = !window.speechSynthesis;
voiceSwitch.ariaChecked = String(!voiceSwitch.hidden && recall("voice") === "on");
voiceSwitch.onclick = () => {
  hush();
  voiceSwitch.ariaChecked = String(!isOn());
  remember("voice", isOn() ? "on" : "");
  if (isOn()) document.getElementById("read-screen").click();
};
