// Runs random programs as traces and on rp2040js alone, and prints where the two end up apart.
// Arguments: the emulator's folder, and the folder of the chip's scripts.
import { pathToFileURL } from 'node:url';

const script = (name) => import(pathToFileURL(`${process.argv[3]}/${name}.mjs`));
const [{ Engine }, { Library }, { RP2040 }, { random }] = await Promise.all(['engine', 'library', 'rp2040', 'table'].map(script));
const PROGRAMS = 6000, ROUNDS = 3, FLASH = 0x10000000, RAM = 0x20000000, BREAKPOINT = 0xbe00;
const next = random(1), below = (limit) => Math.floor(next() * limit), pick = (items) => items[below(items.length)];

function instruction() {
  return pick([
    () => [below(0xe800)],
    () => [below(0x4800)], // arithmetic
    () => [0x4000 + below(0x800)],
    () => [0xb000 + below(0x1000)], // stack, extension and hints
    () => [0xd000 + below(0xe00)], // conditional branches
    () => pick([[0xb672], [0xb662], [0xf3ef, 0x8310], [0xf382, 0x8810], [0xf3bf, 0x8f5f], [0xf000, 0xf800 + below(99)], [0xf7ff, 0xffff - below(99)]]),
  ])();
}

const EDGES = [0, 1, 31, 32, 2 ** 31, 2 ** 31 - 1, 2 ** 32 - 1, 0xd0000060, 0x40024000];
const value = () => pick([below(2 ** 32), 4 * below(12), RAM + 4 * below(9999), RAM + 4 * below(9999), pick(EDGES)]);

let wild; // the program did what no firmware does, such as reading where nothing is
const [fast, plain] = [new RP2040(), new RP2040()];
const complain = () => (wild = true);
fast.logger = plain.logger = { debug() {}, info() {}, warn: complain, error: complain };
const readHalf = plain.readUint16.bind(plain);
plain.readUint16 = (address) => (address & 1 ? complain() : readHalf(address));
const library = new Library(), engine = new Engine(library);
engine.attach(fast);

const flash = new Uint16Array(plain.flash.buffer, 0, engine.flash.length / 2).fill(BREAKPOINT);
const starts = Array.from({ length: PROGRAMS }, (_, index) => FLASH + 0x10000 + 32 * index);
for (const start of starts) flash.set([1, 2, 3, 4].flatMap(instruction), (start - FLASH) / 2);
engine.flash.set(plain.flash.subarray(0, engine.flash.length));
plain.sram.forEach((_, index) => (plain.sram[index] = below(256)));
for (const start of starts) library.add(new DataView(engine.flash.buffer), start);
library.compileWaiting();

const state = ({ core }, cycles) => JSON.stringify([cycles, core.APSR, core.PM, ...core.registers]);
const report = { compared: 0, different: [] };
for (const start of Array(ROUNDS).fill(starts).flat()) {
  const registers = [...Array.from({ length: 13 }, value), RAM + 0x20000, value(), start];
  const flags = pick([0, 4, 8]) + below(4);
  engine.attach(fast);
  for (const mcu of [fast, plain]) {
    mcu.core.registers.set(registers);
    Object.assign(mcu.core, { APSR: flags << 28, PM: false, interruptsUpdated: false });
    mcu.sio = new mcu.sio.constructor(mcu);
  }
  fast.sram.set(plain.sram);
  wild = false;
  let cycles = 0, plainCycles = 0;
  try {
    cycles = engine.run(1);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    continue; // a stack pointer outside the memory
  }
  while (plainCycles < cycles) {
    plainCycles += plain.core.executeInstruction();
    if (plain.core.SP >>> 18 !== RAM >>> 18) complain();
  }
  if (wild || !cycles) continue;
  report.compared++;
  if (state(fast, cycles) !== state(plain, plainCycles) || Buffer.compare(fast.sram, plain.sram)) {
    const program = [...flash.subarray((start - FLASH) / 2).subarray(0, 8)].map((half) => half.toString(16));
    report.different.push(`${program} from ${registers}: ${state(fast, cycles)}, not ${state(plain, plainCycles)}`);
  }
}
console.log(JSON.stringify(report));
