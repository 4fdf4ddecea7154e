// The LED.

const led = document.getElementById("led");

/** 0xRRGGBB. A NeoPixel at a tenth of its power already looks bright. */
export function light(colour) {
  const parts = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const peak = Math.max(...parts, 1);
  led.style.color = `rgb(${parts.map((part) => Math.round((255 * part) / peak))})`;
  led.style.opacity = colour ? (peak / 255) ** 0.15 : 0;
}
