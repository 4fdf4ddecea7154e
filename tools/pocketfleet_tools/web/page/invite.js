// Invitations: making one, following one, and finding the way back to its match.

import { focusGame, notify } from "./messages.js";
import * as room from "./room.js";
import { say } from "./say.js";
import { recall, remember } from "./storage.js";

const INVITATION = "#room=";
const QR_MARGIN = 4; // modules, as the standard asks
const byId = (id) => document.getElementById(id);
const dialog = byId("invitation");
const link = byId("invitation-link");
let key;
let wakeGame;

function codeInAddress() {
  const code = room.hasRelay && location.hash.match(/^#room=([a-z0-9]{4,32})$/i)?.[1];
  return code ? code.toUpperCase() : null;
}

function showInAddress(code) {
  const url = new URL(location);
  url.hash = code ? INVITATION + code : "";
  history.replaceState(null, "", url);
}

/** What the game does first: "resume", "lobby", or nothing special. It gives its linked match. */
function arrive(matchId) {
  // The match that was saved on first coming to a room is not that room's. Any later one is.
  const [lastCode, stranger] = recall(key)?.split(" ") ?? [];
  let code = codeInAddress();
  const resumes = Boolean(lastCode && matchId) && matchId !== stranger;
  if (!code && resumes && room.hasRelay) showInAddress(lastCode);
  code = codeInAddress();
  if (code !== lastCode) remember(key, code ? `${code} ${matchId}` : "");
  room.enter(code, wakeGame);
  if (!code) return "";
  return code === lastCode && resumes ? "resume" : "lobby";
}

/** For the Python back end. */
export const roomCalls = { arrive, roomSend: room.send, roomReceive: room.receive };
export const hangUp = () => room.enter(null);

async function drawQrCode(text) {
  const { encode } = await import("./qr.js");
  const { size, data } = encode(text, { border: QR_MARGIN });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  byId("qr").setAttribute("viewBox", `0 0 ${size} ${size}`);
  byId("qr-squares").setAttribute("d", squares.join(""));
}

function show(code) {
  link.value = new URL(location.pathname + INVITATION + code, location).href;
  byId("room-address").textContent = room.addressOf(code);
  byId("only-here").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  byId("share").hidden = !navigator.share;
  byId("copy").textContent = say("Copy link");
  byId("help").close();
  dialog.showModal();
  drawQrCode(link.value);
}

async function copy() {
  link.select();
  // Plain HTTP has no `clipboard`.
  const isCopied = await (navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy"));
  byId("copy").textContent = isCopied ? say("Copied") : say("Copy it by hand");
}

function checkAddress() {
  if (!location.hash.startsWith(INVITATION) || codeInAddress()) return;
  notify(
    room.hasRelay
      ? say("This invitation is damaged: a room's code is 4 to 32 letters and digits.")
      : say("This copy of the game has no relay, so it cannot follow an invitation."),
  );
}

/** `restart` switches the game on afresh, which loses nothing, since every move is saved. */
export function offerInvitations(number, restart, wake) {
  [key, wakeGame] = [`handheld-${number}.room`, wake];
  byId("invite").hidden = !room.hasRelay;
  byId("invite").onclick = () => {
    if (!codeInAddress()) {
      showInAddress(room.newCode());
      restart();
    }
    show(codeInAddress());
  };
  byId("leave-room").onclick = () => {
    showInAddress(null);
    remember(key, "");
    dialog.close();
    restart();
  };
  byId("copy").onclick = copy;
  // It is rejected when the sheet is closed with nothing chosen.
  byId("share").onclick = () =>
    navigator.share({ title: say("Play Pocket Fleet with me"), url: link.value }).catch(() => {});
  dialog.onclose = focusGame;
  addEventListener("hashchange", () => {
    checkAddress();
    restart();
  });
  checkAddress();
}
