// One RP2040 from power-on to power-off: rp2040js, and what it lacks to run CircuitPython.
import { BOOTROM, BasePeripheral, RP2040, USBCDC } from './rp2040.mjs';

const FLASH_BASE = 0x10000000;
const SECTOR_ERASE_NS = 45e6; // W25Q16JV, typical
const PAGE_PROGRAM_NS = 0.4e6;
// CircuitPython busy-waits for a second reset from 0.2 s to 1.2 s after power-on. That is sat out.
const SAFE_MODE_WAIT_NS = [220e6, 1190e6];
const PIO_STEP_NS = 100;
const OPERANDS = 0x60, IS_DIVISOR = 4, IS_SIGNED = 8, QUOTIENT = 0x70, REMAINDER = 0x74, DIVIDER_STATUS = 0x78;
const ERASE = 0xe1, PROGRAM = 0xe2;

export class Pico {
  asleepNanos = 0;
  onSend = () => {}; // (uartIndex, byte, startNanos, endNanos)
  onFlashWrite = () => {}; // (kind, offset)
  #frozenUntil = 0;
  #afterFreeze = null;
  #engine;

  constructor(engine, random) {
    const mcu = (this.mcu = new RP2040());
    this.clock = mcu.clock;
    const ignore = () => {}, fail = (_, message) => { throw new Error(message); };
    mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: fail };
    mcu.loadBootrom(BOOTROM);
    mcu.core.PC = FLASH_BASE;
    mcu.qspi[1].padValue |= 0x40; // BOOTSEL, which CircuitPython 10 reads at start: not pressed
    mcu.qspi[1].setInputValue(true);
    for (const pio of mcu.pio) pio.run = ignore; // stepped from runUntil, in emulated time
    // Nothing here needs a PWM's edges, and the 38 kHz carrier's would cost more than all the rest.
    for (const { alarmA, alarmB, alarmBottom } of mcu.pwm.channels) alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    this.#hurryDivider();
    this.#addRingOscillator(random);
    this.#addWritableFlash();
    this.#letI2cReset();
    mcu.uart.forEach((uart, index) => this.#paceTransmitter(uart, index));
    this.clock.createAlarm(() => this.#freeze(SAFE_MODE_WAIT_NS[1] - this.clock.nanos)).schedule(SAFE_MODE_WAIT_NS[0]);
    engine.attach(mcu);
    this.#engine = engine;
  }

  plugUsb(onData) {
    new USBCDC(this.mcu.usbCtrl).onSerialData = onData;
  }

  // The frequency of the PWM on a pin, or 0 while it is steady.
  pwmHertz(pin) {
    const slice = this.mcu.pwm.channels[(pin >> 1) & 7];
    const swinging = this.pwmShare(pin) > 0 && this.pwmShare(pin) < 1;
    return swinging ? this.mcu.clkSys / ((slice.div / 16 || 256) * (slice.top + 1)) : 0;
  }

  // The share of the time for which a pin's PWM holds it high.
  pwmShare(pin) {
    const slice = this.mcu.pwm.channels[(pin >> 1) & 7];
    const level = pin & 1 ? slice.cc >>> 16 : slice.cc & 0xffff;
    return this.mcu.gpio[pin].functionSelect === 4 && slice.csr & 1 ? Math.min(1, level / (slice.top + 1)) : 0;
  }

  runUntil(nanos) {
    const { mcu, clock } = this, { core } = mcu;
    while (clock.nanos < nanos) {
      if (this.#afterFreeze) {
        if (this.#frozenUntil > nanos) return clock.tick(nanos - clock.nanos);
        clock.tick(Math.max(0, this.#frozenUntil - clock.nanos));
        this.#afterFreeze();
        this.#afterFreeze = null;
      }
      const cycleNanos = 1e9 / mcu.clkSys;
      const pioBusy = this.#pioBusy(mcu.pio[0]) || this.#pioBusy(mcu.pio[1]);
      let step = Math.min(nanos - clock.nanos, clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, pioBusy ? PIO_STEP_NS : Infinity);
      if (core.pendingInterrupts & core.enabledInterrupts) core.waiting = false; // WFI ends even when they are masked
      if (core.waiting) this.asleepNanos += step;
      else step = this.#engine.run((step / cycleNanos) | 0) * cycleNanos;
      clock.tick(step);
      if (pioBusy) for (const pio of mcu.pio) this.#stepPio(pio, step / cycleNanos);
    }
  }

  #freeze(nanos, then = () => {}) {
    this.#frozenUntil = this.clock.nanos + nanos;
    this.#afterFreeze = then;
  }

  #pioBusy(pio) {
    return !pio.stopped && pio.machines.some((machine) => machine.enabled && !machine.waiting);
  }

  #stepPio(pio, cycles) {
    for (const machine of pio.machines) {
      if (!machine.enabled) continue;
      machine.credit = (machine.credit ?? 0) + cycles / ((machine.clockDivInt || 65536) + machine.clockDivFrac / 256);
      while (machine.credit > 0 && !machine.waiting) {
        const before = machine.cycles;
        machine.step();
        machine.credit -= Math.max(1, machine.cycles - before);
        pio.checkChangedPins();
      }
      if (machine.waiting) machine.credit = 0;
    }
  }

  // Every look-up of a name divides, and rp2040js is slow to find these registers.
  #hurryDivider() {
    const { sio } = this.mcu, read = sio.readUint32.bind(sio), write = sio.writeUint32.bind(sio);
    sio.readUint32 = (offset) => {
      if (offset === QUOTIENT) sio.divCSR &= ~0b10;
      return offset === DIVIDER_STATUS ? sio.divCSR : offset === REMAINDER ? sio.divRemainder : offset === QUOTIENT ? sio.divQuotient : read(offset);
    };
    sio.writeUint32 = (offset, value) => {
      if ((offset & ~(IS_DIVISOR | IS_SIGNED)) !== OPERANDS) return write(offset, value);
      if (offset & IS_DIVISOR) sio.divDivisor = value;
      else sio.divDividend = value;
      sio.updateHardwareDivider(offset & IS_SIGNED);
    };
  }

  #addRingOscillator(next) {
    const oscillator = new BasePeripheral(this.mcu, 'ROSC');
    oscillator.readUint32 = (offset) => (offset === 0x1c ? +(next() < 0.5) : 0x80001000);
    oscillator.writeUint32 = () => {};
    this.mcu.peripherals[0x40060] = oscillator;
  }

  // The boot ROM's erase and program calls become breakpoints. The core stands still for as long as
  // the flash chip would take, so power lost meanwhile leaves a sector erased and not yet rewritten.
  #addWritableFlash() {
    const { mcu } = this, rom = new Uint16Array(mcu.bootrom.buffer);
    const codes = { [0x4552]: ERASE, [0x5052]: PROGRAM };
    for (let entry = rom[0x14 / 2] / 2; rom[entry]; entry += 2) {
      if (codes[rom[entry]]) rom.set([0xbe00 | codes[rom[entry]], 0x4770], rom[entry + 1] >> 1);
    }
    mcu.onBreak = (code) => {
      const [offset, second, third] = mcu.core.registers;
      if (code === ERASE) {
        mcu.flash.fill(0xff, offset, offset + second);
        this.onFlashWrite('erase', offset);
        this.#freeze((second >> 12) * SECTOR_ERASE_NS);
      } else if (code === PROGRAM) {
        this.onFlashWrite('program', offset);
        this.#freeze((third >> 8) * PAGE_PROGRAM_NS, () => {
          for (let index = 0; index < third; index++) mcu.flash[offset + index] &= mcu.readUint8(second + index);
        });
      } else throw new Error(`the firmware stopped at 0x${mcu.core.PC.toString(16)}`);
    };
  }

  // rp2040js ignores a block's reset, which would leave the display's bus in use after a reload.
  #letI2cReset() {
    const resets = this.mcu.peripherals[0x4000c], write = resets.writeUint32.bind(resets);
    resets.writeUint32 = (offset, value) => {
      write(offset, value);
      this.mcu.i2c.forEach((i2c, index) => {
        if (offset === 0 && (value >> (3 + index)) & 1) i2c.enable = 0;
      });
    };
  }

  // rp2040js sends bytes at once; a real UART has a 32-byte queue that drains at the baud rate.
  #paceTransmitter(uart, index) {
    let idleAt = 0, byteNanos = 1;
    const receiveFlags = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(uart), 'flags').get;
    Object.defineProperty(uart, 'flags', {
      get: () => {
        const queued = Math.ceil((idleAt - this.clock.nanos) / byteNanos);
        return (receiveFlags.call(uart) & ~0x80) | (queued > 32 ? 0x20 : 0) | (queued > 0 ? 0x08 : 0) | (queued > 1 ? 0 : 0x80);
      },
    });
    uart.onByte = (byte) => {
      const parityAndSecondStop = ((uart.lineCtrlRegister >> 1) & 1) + ((uart.lineCtrlRegister >> 3) & 1);
      byteNanos = ((2 + uart.wordLength + parityAndSecondStop) * 1e9) / uart.baudRate;
      const start = Math.max(idleAt, this.clock.nanos);
      this.onSend(index, byte, start, (idleAt = start + byteNanos));
    };
  }
}
