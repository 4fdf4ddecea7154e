// An ST7789 on SPI, with an IPS panel that lies sideways. `panel` is board_sim's Panel.
import { GPIOPinState } from './rp2040.mjs';

const SLEEP_OUT = 0x11, INVERT = 0x21, DISPLAY_OFF = 0x28, DISPLAY_ON = 0x29;
const COLUMNS = 0x2a, ROWS = 0x2b, WRITE = 0x2c, ORDER = 0x36, FORMAT = 0x3a;
const LANDSCAPE_RGB = 0x60, ORDER_BITS = 0xe8, RGB565 = 5;
const RESET_NANOS = 120e6; // it may not leave its sleep any sooner
const NOISE = 0xa5a5; // memory is not blank at power-on

export class Lcd {
  #pico;
  #panel;
  #onChange;
  #memory;
  #resetAtNanos = 0;
  #command = 0;
  #data = [];
  #column = 0;
  #row = 0;
  #obeyed = {}; // each command's last data

  constructor(pico, panel, onChange) {
    const { mcu } = pico, [clock, , command, select, reset] = panel.bus;
    const low = (pin) => mcu.gpio[pin].value === GPIOPinState.Low;
    [this.#pico, this.#panel, this.#onChange] = [pico, panel, onChange];
    this.#memory = new Uint16Array(panel.width * panel.height).fill(NOISE);
    mcu.gpio[reset].addListener(() => {
      if (low(reset)) [this.#obeyed, this.#resetAtNanos] = [{}, mcu.clock.nanos];
    });
    const spi = mcu.spi[(clock >> 3) & 1], sent = mcu.clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      if (low(select)) low(command) ? this.#begin(byte) : this.#take(byte);
      sent.schedule(8e9 / spi.clockFrequency);
    };
  }

  // The backlight, from 0 to 255.
  get contrast() {
    return Math.round(255 * this.#pico.pwmShare(this.#panel.backlight));
  }

  get #showing() {
    return this.#obeyed[SLEEP_OUT] && this.#obeyed[DISPLAY_ON] && this.contrast > 0;
  }

  #begin(command) {
    if (command === SLEEP_OUT && this.#pico.clock.nanos < this.#resetAtNanos + RESET_NANOS) command = 0;
    const showed = this.#showing;
    this.#command = command;
    this.#obeyed[command] = this.#data = [];
    if (command === DISPLAY_OFF) delete this.#obeyed[DISPLAY_ON];
    if (command === WRITE) [this.#column, this.#row] = [this.#span(COLUMNS)[0], this.#span(ROWS)[0]];
    if (!showed !== !this.#showing && this.pixels().includes(1)) this.#onChange();
  }

  #span(command) {
    const [a, b, c, d] = this.#obeyed[command];
    return [(a << 8) | b, (c << 8) | d];
  }

  #take(byte) {
    if (this.#data.push(byte) < 2 || this.#command !== WRITE) return;
    const colour = this.#data.pop() | (this.#data.pop() << 8), { width, height, column, row } = this.#panel;
    const x = this.#column - column, y = this.#row - row, [left, right] = this.#span(COLUMNS);
    if (this.#column++ >= right) [this.#column, this.#row] = [left, this.#row + 1];
    // No other order or format is modelled, so in one the memory keeps its noise.
    const setUp = (this.#obeyed[ORDER]?.[0] & ORDER_BITS) === LANDSCAPE_RGB && (this.#obeyed[FORMAT]?.[0] & 7) === RGB565;
    if (!setUp || x < 0 || x >= width || y < 0 || y >= height || this.#memory[y * width + x] === colour) return;
    this.#memory[y * width + x] = colour;
    if (this.#showing) this.#onChange();
  }

  // RGB565 for each pixel of the panel, row by row.
  picture() {
    if (!this.#showing) return new Uint16Array(this.#memory.length);
    return this.#obeyed[INVERT] ? this.#memory : this.#memory.map((colour) => ~colour);
  }

  // A byte for each of the game's pixels, read from where it should be: 1 for a light colour.
  pixels() {
    const { width, height, picture: [across, down, scale] } = this.#panel, picture = this.picture();
    const corner = ((height - scale * down) >> 1) * width + ((width - scale * across) >> 1);
    const green = (at) => (picture[corner + scale * (Math.floor(at / across) * width + (at % across))] >> 5) & 63;
    return Buffer.alloc(across * down).map((_, at) => green(at) > 35);
  }
}
