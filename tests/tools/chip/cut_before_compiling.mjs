// Makes code in RAM hot, blanks it with a power cut before it is compiled, and prints what it then gives.
// Arguments: the emulator's folder, and the folder of the chip's scripts.
import { pathToFileURL } from 'node:url';

const script = (name) => import(pathToFileURL(`${process.argv[3]}/${name}.mjs`));
const [{ Engine }, { Library }, { RP2040 }] = await Promise.all(['engine', 'library', 'rp2040'].map(script));
const FLASH = 0x10000000, RAM = 0x20000000;
const SEVEN_FOR_EVER = [0x07, 0x20, 0xfd, 0xe7]; // movs r0, #7; b .-2
const mcu = new RP2040(), engine = new Engine(new Library());

function run(address, times) {
  mcu.core.registers[0] = 0;
  mcu.core.PC = address;
  for (let count = 0; count < times; count++) engine.run(1);
  return mcu.core.registers[0];
}

engine.flash.set(SEVEN_FOR_EVER);
engine.attach(mcu);
mcu.sram.set(SEVEN_FOR_EVER);
run(RAM, 100);
engine.attach(mcu);
run(FLASH, 2000);
mcu.sram.set(SEVEN_FOR_EVER);
console.log(run(RAM, 1));
