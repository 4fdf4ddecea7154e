// The screen: a square one in colour, or with `?screen=oled` the maker's OLED.

import { say } from "./say.js";

const isOled = new URLSearchParams(location.search).get("screen") === "oled";
const OLED = [0x05070b, 0xe9f6ff];
const [DIGIT_0, LETTER_A] = ["0".charCodeAt(0), "a".charCodeAt(0)];
const canvas = document.getElementById("screen");
const caption = document.getElementById("caption");
const palette = new DataView(new ArrayBuffer(16 * 4));

export const isColour = !isOled;
/** At the game's own size. The canvas on the page shows it enlarged. */
export const picture = Object.assign(document.createElement("canvas"), {
  width: 128,
  height: isOled ? 64 : 128,
});
const context = picture.getContext("2d");
const image = context.createImageData(picture.width, picture.height);
let nextFrame = 0; // the game may draw oftener than the browser does

/** 0xRRGGBB. */
export function setColour(index, colour) {
  palette.setUint32(4 * index, (colour << 8) | 255);
}

/** In hexadecimal, with a digit for one pixel in colour, or for four of the OLED's. */
export function show(hex) {
  const [pixels, colours] = [new Uint32Array(image.data.buffer), new Uint32Array(palette.buffer)];
  for (let at = 0; at < pixels.length; at++) {
    const code = hex.charCodeAt(isOled ? at >> 2 : at);
    const digit = code - (code < LETTER_A ? DIGIT_0 : LETTER_A - 10);
    pixels[at] = colours[isOled ? (digit >> (3 - (at & 3))) & 1 : digit];
  }
  context.putImageData(image, 0, 0);
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(enlarge);
}

export function glow(brightness, asleep) {
  // Even at its dimmest a screen is easy to read, and at the usual half it looks nearly full.
  canvas.style.opacity = asleep ? 0 : 1 - 0.5 * (1 - brightness) ** 4;
  caption.textContent = asleep ? say("Asleep. Press any button.") : "";
}

export function goDark(reason) {
  context.clearRect(0, 0, picture.width, picture.height);
  enlarge();
  caption.textContent = reason;
}

function enlarge() {
  const large = canvas.getContext("2d");
  large.imageSmoothingEnabled = false;
  large.globalCompositeOperation = "copy";
  large.drawImage(picture, 0, 0, canvas.width, canvas.height);
}

// It is enlarged by a whole number and then smoothly shrunk to fit, so all pixels look one size.
function fit() {
  const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / picture.width));
  canvas.width = scale * picture.width;
  canvas.height = scale * picture.height;
  enlarge();
}

document.documentElement.dataset.screen = isOled ? "oled" : "colour";
for (const [index, colour] of OLED.entries()) setColour(index, colour);
addEventListener("resize", fit);
new ResizeObserver(fit).observe(canvas.parentElement);
