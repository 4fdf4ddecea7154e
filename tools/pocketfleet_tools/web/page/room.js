// A room at a relay. To the game, this is the computer at the other end of its USB console.

const ALPHABET = "ACEFHJKMQRTUWXY34679"; // as in relay/codes.py
const CODE_LENGTH = 12;
const GREETING_MS = 500;
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 5000;
const SILENT_MS = 10_000; // a browser shows no pings, so silence is all that tells of a dead line
const LONGEST_MESSAGE = 93;
const BUFFER_LETTERS = 4096;

const relay = document.querySelector("meta[name=relay]")?.content;
export const hasRelay = relay !== undefined;

let code = null;
let onLines;
let socket = null;
let isJoined = true; // until a try fails, so that the first does not look like a fault
let triedAt = 0;
let heardAt = 0;
let retryAt = 0;
let greetedAt = -Infinity;
let waitMs = FIRST_WAIT_MS;
let received = "";
let unfinished = "";

export function newCode() {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(numbers, (number) => ALPHABET[number % ALPHABET.length]).join("");
}

export function addressOf(roomCode) {
  return new URL(`room/${roomCode}`, relay || location.href).href.replace(/^http/, "ws");
}

/** Nobody is contacted until the game opens its link. With no code, it leaves. */
export function enter(roomCode, wake) {
  hangUp();
  [code, onLines, isJoined, waitMs, retryAt] = [roomCode, wake, true, FIRST_WAIT_MS, 0];
  [received, unfinished, greetedAt] = ["", "", -Infinity];
}

function hangUp() {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
}

function fail() {
  hangUp();
  isJoined = false;
  // A refusal also begins as a join, so only a long stay makes the wait short again.
  if (performance.now() - triedAt > LONGEST_WAIT_MS) waitMs = FIRST_WAIT_MS;
  retryAt = performance.now() + waitMs * (0.5 + Math.random() / 2);
  waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
}

function join() {
  hangUp();
  triedAt = heardAt = performance.now();
  socket = new WebSocket(addressOf(code));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    isJoined = true;
  };
  socket.onclose = fail;
  socket.onmessage = ({ data }) => {
    heardAt = performance.now();
    if (!(data.byteLength <= LONGEST_MESSAGE) || received.length > BUFFER_LETTERS) return;
    received += `#>${btoa(String.fromCharCode(...new Uint8Array(data)))}\n`;
    onLines();
  };
}

/** The lines since the last call. The game asks on every pass, which also keeps us in the room. */
export function receive() {
  if (!code) return "";
  const now = performance.now();
  if (socket?.readyState === WebSocket.CONNECTING && now - triedAt > SILENT_MS) fail();
  if (socket ? now - heardAt > SILENT_MS : now >= retryAt) join();
  let lines = received;
  received = "";
  if (now - greetedAt > GREETING_MS) {
    greetedAt = now;
    lines = `#?${Number(isJoined)}\n${lines}`;
  }
  return lines;
}

export function send(text) {
  const lines = (unfinished + text).split("\n");
  unfinished = lines.pop();
  if (socket?.readyState !== WebSocket.OPEN) return;
  for (const line of lines.filter((each) => each.startsWith("#<"))) {
    socket.send(Uint8Array.from(atob(line.slice(2)), (letter) => letter.charCodeAt(0)));
  }
}

addEventListener("online", () => socket && join()); // the old line went by the old network
document.addEventListener("visibilitychange", () => {
  retryAt = 0;
});
