// Fits the parts of the handheld together, and switches it on.

import * as buttons from "./buttons.js";
import * as byEar from "./by-ear.js";
import * as cable from "./cable.js";
import { chooseHandheld, sayMoved } from "./choice.js";
import { guardAgainstEviction } from "./eviction.js";
import { listenToGamepads } from "./gamepad.js";
import { toHex } from "./hex.js";
import { hangUp, offerInvitations, roomCalls } from "./invite.js";
import { listenToKeys } from "./keyboard.js";
import { firstLanguage, followGame, startSpeaking } from "./language.js";
import { light } from "./led.js";
import * as loop from "./loop.js";
import { focusGame, notify } from "./messages.js";
import { holdsNumber, onNumberLost } from "./number.js";
import { keepOffline } from "./offline.js";
import * as pointer from "./pointer.js";
import { loadGame } from "./runtime.js";
import { exportSave, offerSaveFiles } from "./save-files.js";
import { say } from "./say.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import { Flash } from "./storage.js";
import { listenToTouches } from "./touch.js";
import { wantText } from "./typing.js";

const SHELLS = 6;
const powerSwitch = document.getElementById("power");
const help = document.getElementById("help");
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const speaking = startSpeaking();
let game;
let flash;
let noteSaved;
let poweredAt = 0;

// All that the Python back end can ask of the browser.
const page = {
  now: () => Math.floor(performance.now() - poweredAt),
  language: () => firstLanguage,
  followGame,
  // Translators: On the game's own screen, in one line of about 24 letters.
  cableAdvice: () => say("Is the other tab open?"),
  button: buttons.next,
  forgetPresses: buttons.forget,
  pointed: pointer.next,
  wantText,
  wantsStillness: () => lessMotion.matches,
  tell: byEar.tell,
  question: byEar.takeQuestion,
  setColour: screen.setColour,
  show: screen.show,
  glow: screen.glow,
  light,
  tone: sound.tone,
  isSoundSwitched: sound.takeSwitched,
  showSound: sound.showSetting,
  store: (nvm) => {
    flash.write(nvm);
    noteSaved();
  },
  plugIn: () => cable.plugIn(loop.wake),
  send: cable.send,
  receive: cable.receive,
  ...roomCalls,
  random: (count) => toHex(crypto.getRandomValues(new Uint8Array(count))),
  error: (text) => console.error(text),
};

/** At a press or a touch. */
function heed() {
  byEar.forgetNews();
  loop.wake();
}

function switchOff() {
  loop.stop();
  cable.unplug();
  hangUp();
  sound.switchOff();
  light(0);
  wantText("");
  screen.goDark(say("Switched off"));
  byEar.forgetNews();
  byEar.tell("", "", "");
  powerSwitch.ariaChecked = "false";
}

function switchOn() {
  switchOff();
  powerSwitch.ariaChecked = "true";
  poweredAt = performance.now();
  pointer.forget();
  loop.start(
    () => {
      const { run } = game.Handheld(flash.nvm, screen.isColour);
      // A frozen tab may wake before it hears that its game has moved, and must not save over it.
      return () => (holdsNumber() ? run() : 0);
    },
    (error) => {
      switchOff();
      console.error(error);
      notify(
        say("The game has stopped. The browser's console says why."),
        say("Restart"),
        switchOn,
      );
    },
  );
}

function showNumber(number) {
  document.documentElement.dataset.shell = ((number - 1) % SHELLS) + 1;
  document.getElementById("number").textContent = `PF-${number}`;
  if (number > 1) document.title = `Pocket Fleet ${number}`;
}

async function start() {
  [game] = await Promise.all([loadGame(page, console.log), speaking]);
  screen.goDark(say("Loading…")); // and no longer an offer to try again
  const summarise = (nvm) => JSON.parse(game.summarise(nvm));
  const number = await chooseHandheld(summarise);
  buttons.forget(); // a gamepad is heard even while the question is up
  showNumber(number);
  flash = new Flash(number);
  onNumberLost(() => {
    switchOff();
    sayMoved(number);
  });
  noteSaved = guardAgainstEviction(flash, summarise, () => exportSave(flash, summarise));
  powerSwitch.onclick = () => (powerSwitch.ariaChecked === "true" ? switchOff() : switchOn());
  offerSaveFiles(flash, summarise, switchOn);
  offerInvitations(number, () => holdsNumber() && switchOn(), loop.wake);
  buttons.onPress(heed);
  pointer.onEvent(heed);
  byEar.onQuestion(loop.wake);
  sound.onSwitch(loop.wake);
  switchOn();
  if (document.activeElement === document.body) focusGame(); // so a screen reader passes keys on
}

document.getElementById("open-help").onclick = () => help.showModal();
listenToKeys();
listenToTouches();
listenToGamepads();
pointer.listenToScreen(screen.picture);
start()
  .catch(async (error) => {
    console.error(error);
    await speaking;
    screen.goDark(say("No game"));
    const needs = document.getElementById("needs").textContent;
    // Translators: The reason is the browser's own, and may be in English.
    const failure = say("The game could not start: {reason}", { reason: error.message });
    notify(`${failure}\n${needs}`, say("Try again"), () => location.reload());
  })
  .then(() => keepOffline(() => buttons.everPressed() || pointer.everPointed()));
