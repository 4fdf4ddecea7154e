// Gives the game its turns: when its nap is over, and at once on a press or on bytes from a cable.

let turn = null;
let onCrash;
let timer;
let metronome = null;

/** `boot` returns a function that takes one turn, and returns the seconds until the next. */
export function start(boot, crashed) {
  onCrash = crashed;
  turn = () => {
    turn = boot();
    return turn();
  };
  wake();
}

export function stop() {
  turn = null;
  clearTimeout(timer);
}

export function wake() {
  clearTimeout(timer);
  try {
    if (turn) timer = setTimeout(wake, 1000 * turn());
  } catch (error) {
    onCrash(error);
  }
}

// A hidden tab's timers fire as seldom as once a minute, which other handhelds would take for a
// lost link. A worker's timers are left alone.
function followVisibility() {
  metronome?.terminate();
  metronome = document.hidden ? new Worker("metronome.js") : null;
  metronome?.addEventListener("message", wake);
}

document.addEventListener("visibilitychange", followVisibility);
followVisibility();
