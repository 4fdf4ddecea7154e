// The OLED and the LED.

import { fromHex } from "./hex.js";

const PHOSPHOR = [233, 246, 255];
const canvas = document.getElementById("screen");
const caption = document.getElementById("caption");
const led = document.getElementById("led");
const context = canvas.getContext("2d");
const image = context.createImageData(canvas.width, canvas.height);
for (let at = 0; at < image.data.length; at += 4) image.data.set(PHOSPHOR, at);

/** Rows of bytes, with the highest bit leftmost. A dark pixel is clear, over the glass. */
export function show(hex) {
  const bytes = fromHex(hex);
  for (let pixel = 0; pixel < 8 * bytes.length; pixel++) {
    image.data[4 * pixel + 3] = (bytes[pixel >> 3] << (pixel & 7)) & 0x80 ? 255 : 0;
  }
  context.putImageData(image, 0, 0);
}

export function glow(brightness, asleep) {
  // Even at its lowest contrast an OLED is easy to read.
  canvas.style.opacity = asleep ? 0 : 0.5 + 0.5 * brightness ** 0.3;
  caption.textContent = asleep ? "Asleep. Press any button." : "";
}

export function goDark(reason) {
  context.clearRect(0, 0, canvas.width, canvas.height);
  light(0);
  caption.textContent = reason;
}

/** 0xRRGGBB. A NeoPixel at a tenth of its power already looks bright. */
export function light(colour) {
  const parts = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const peak = Math.max(...parts, 1);
  led.style.color = `rgb(${parts.map((part) => Math.round((255 * part) / peak))})`;
  led.style.opacity = colour ? (peak / 255) ** 0.15 : 0;
}

// Each of the OLED's pixels is the same whole number of the device's own.
function fit() {
  const room = canvas.parentElement.clientWidth * devicePixelRatio;
  const scale = Math.max(1, Math.floor(room / canvas.width));
  canvas.style.width = `${(scale * canvas.width) / devicePixelRatio}px`;
}

addEventListener("resize", fit);
new ResizeObserver(fit).observe(canvas.parentElement);
