// What the game's pointer gets: a finger or a mouse on the screen, and typed characters.

const [DOWN, MOVED, UP, TYPED] = [0, 1, 2, 3];
const NOWHERE = [-1, -1];
const MOST_QUEUED = 256; // more than a pasted career code
let queue = [];
let listener = () => {};
let pointed = false;

export function onEvent(callback) {
  listener = callback;
}

export const everPointed = () => pointed;

/** The next event as "kind,x,y", or else nothing. */
export const next = () => queue.shift()?.join() ?? "";

export function forget() {
  queue = [];
}

export const type = (character) => add(TYPED, character.codePointAt(0), 0);

function add(kind, x, y) {
  if (queue.length < MOST_QUEUED) queue.push([kind, x, y]);
  pointed = true;
  listener();
}

/** `picture` has the width and the height that the game draws in. */
export function listenToScreen(picture) {
  const screen = document.getElementById("screen");
  let finger = null; // the first that came down; any other is ignored
  let last;

  function pixelOf({ clientX, clientY }) {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const x = (picture.width * (clientX - left)) / width;
    return [Math.floor(x), Math.floor((picture.height * (clientY - top)) / height)];
  }

  function lift(event, where) {
    if (event.pointerId !== finger) return;
    finger = null;
    add(UP, ...where);
  }

  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || finger !== null) return;
    screen.setPointerCapture(event.pointerId);
    [finger, last] = [event.pointerId, pixelOf(event)];
    add(DOWN, ...last);
  });
  screen.addEventListener("pointermove", (event) => {
    if (event.pointerId !== finger || pixelOf(event).join() === last.join()) return;
    last = pixelOf(event);
    add(MOVED, ...last);
  });
  screen.addEventListener("pointerup", (event) => lift(event, pixelOf(event)));
  // A touch that the system takes away, for a call or a gesture, is no tap.
  screen.addEventListener("lostpointercapture", (event) => lift(event, NOWHERE));
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
}
