// A handheld: a Pico, its wiring (board_sim's Wiring), and the measurements that outlast a power cut.
import { Engine } from './engine.mjs';
import { Lcd } from './lcd.mjs';
import { Oled } from './oled.mjs';
import { Pico } from './pico.mjs';
import { GPIOPinState } from './rp2040.mjs';

export const CABLE = 0, INFRARED = 1; // UART0 on GP0 and GP1, UART1 on GP8 and GP9
const BUTTONS = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'A', 'B'];
const START_SIGNAL = 22; // see startup.py
const NEOPIXEL_LATCH_MS = 0.28;

export class Board {
  startedAtMs = null;
  changedAtMs = 0;
  firstChangeMs = null;
  led = [0, 0, 0]; // in the order sent: green, red, blue
  output = []; // [ms, hex] for each USB packet
  flashWrites = []; // [ms, kind, offset]
  #engine;
  #pico = null;
  #screen = null;
  #onAtNanos = 0;
  #earlier = { awake: 0, asleep: 0 };
  #held = new Set();
  #options;

  constructor({ flash, library, ...options }) {
    this.#engine = new Engine(library);
    this.flash = this.#engine.flash;
    this.flash.set(flash);
    this.#options = options;
  }

  switchOn(nanos) {
    if (this.#pico) return;
    const { usb, random, onSend, wiring } = this.#options;
    const pico = (this.#pico = new Pico(this.#engine, random)), { gpio } = pico.mcu;
    this.#onAtNanos = nanos;
    const changed = () => this.#pixelChanged();
    this.#screen = wiring.lcd ? new Lcd(pico, wiring.lcd, changed) : new Oled(pico.mcu, wiring.sda, wiring.scl, changed);
    for (const pin of [wiring.cable_rx, wiring.ir_rx]) gpio[pin]?.setInputValue(true);
    for (const name of BUTTONS) this.setButton(name, this.#held.has(name));
    gpio[START_SIGNAL].addListener((_, before) => {
      if (before === GPIOPinState.High) this.startedAtMs ??= this.#ms;
    });
    pico.onFlashWrite = (kind, offset) => this.flashWrites.push([this.#ms, kind, offset]);
    pico.onSend = (uart, byte, start, end) => {
      const heard = uart === CABLE || Math.abs(pico.pwmHertz(wiring.ir_carrier) - 38000) < 2000;
      if (heard) onSend(uart, byte, nanos + start, nanos + end);
    };
    if (usb) pico.plugUsb((data) => this.output.push([this.#ms, Buffer.from(data).toString('hex')]));
    this.#watchNeoPixel();
  }

  switchOff() {
    if (!this.#pico) return;
    if (this.pixels().includes(1)) this.#pixelChanged();
    this.#earlier = { awake: this.awakeMs, asleep: this.asleepMs };
    this.#pico = this.#screen = this.startedAtMs = null;
    this.led = [0, 0, 0];
  }

  runUntil(nanos) {
    this.#pico?.runUntil(nanos - this.#onAtNanos);
  }

  setButton(name, down) {
    if (down) this.#held.add(name);
    else this.#held.delete(name);
    this.#pico?.mcu.gpio[this.#options.wiring[name.toLowerCase()]].setInputValue(!down);
  }

  receive(uartIndex, byte) {
    const uart = this.#pico?.mcu.uart[uartIndex];
    if (uart?.enabled) uart.feedByte(byte);
  }

  pixels() {
    return this.#screen?.pixels() ?? Buffer.alloc(128 * 64);
  }

  get picture() {
    return Buffer.from(this.#screen?.picture().buffer ?? []).toString('hex');
  }

  get contrast() {
    return this.#screen?.contrast ?? 0;
  }

  get toneHz() {
    const { piezo } = this.#options.wiring;
    return this.#pico && piezo !== null ? this.#pico.pwmHertz(piezo) : 0;
  }

  get awakeMs() {
    return this.#earlier.awake + (this.#pico ? (this.#pico.clock.nanos - this.#pico.asleepNanos) / 1e6 : 0);
  }

  get asleepMs() {
    return this.#earlier.asleep + (this.#pico?.asleepNanos ?? 0) / 1e6;
  }

  get #ms() {
    return (this.#onAtNanos + this.#pico.clock.nanos) / 1e6;
  }

  #pixelChanged() {
    this.changedAtMs = this.#ms;
    this.firstChangeMs ??= this.changedAtMs;
  }

  // The bytes are taken as they enter the PIO that drives the pin.
  #watchNeoPixel() {
    let count = 0, lastMs = 0;
    for (const machine of this.#pico.mcu.pio.flatMap((pio) => pio.machines)) {
      const write = machine.writeFIFO.bind(machine);
      machine.writeFIFO = (word) => {
        write(word);
        if (machine.sidesetBase !== this.#options.wiring.neopixel) return;
        if (this.#ms - lastMs > NEOPIXEL_LATCH_MS) count = 0;
        lastMs = this.#ms;
        if (count < 3) this.led[count++] = word >>> 24;
      };
    }
  }
}
