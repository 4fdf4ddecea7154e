// The link cable: a ring through every tab that has opened its link, in the order of their ids.
//
// All tabs get each message, and only the next in the ring takes its bytes. A tab that falls
// silent is left out, so one that is closed or frozen does not break the ring for the others.

const HELLO_MS = 500;
const SILENT_MS = 2000;
const BUFFER_DIGITS = 2 * 1024; // past this, bytes are lost, as from a UART that is not read

const id = Math.random();
const heardAt = new Map();
let channel = null;
let received = "";
let sentAt = 0;

function previousInRing() {
  const since = performance.now() - SILENT_MS;
  const present = [...heardAt.keys()].filter((other) => heardAt.get(other) > since);
  const earlier = present.filter((other) => other < id);
  return Math.max(...(earlier.length ? earlier : present));
}

export function plugIn(onBytes) {
  unplug();
  channel = new BroadcastChannel("pocketfleet/cable");
  channel.onmessage = ({ data: [sender, hex] }) => {
    heardAt.set(sender, performance.now());
    if (hex && sender === previousInRing() && received.length < BUFFER_DIGITS) {
      received += hex;
      onBytes();
    }
  };
  send("");
}

export function unplug() {
  channel?.close();
  channel = null;
  received = "";
}

export function send(hex) {
  sentAt = performance.now();
  channel.postMessage([id, hex]);
}

/** The bytes since the last call. The game asks on every pass, which shows that it is running. */
export function receive() {
  if (performance.now() - sentAt > HELLO_MS) send("");
  const hex = received;
  received = "";
  return hex;
}
