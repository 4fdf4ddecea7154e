// Reads [command, ...arguments] as a line of JSON, and answers { result } or { error }.
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Table } from './table.mjs';

let table;
const COMMANDS = {
  setUp(boards, seed, usb, wiring) {
    table = new Table(boards.map(([image, firmware]) => ({ flash: readFileSync(image), firmware })), seed, usb, wiring);
  },
  wait: (ms) => table.wait(ms),
  waitForStart: (ms) => table.wait(ms, () => table.boards.every((board) => board.startedAtMs !== null)),
  connect: (link, byteLoss) => table.connect(link, byteLoss),
  power: (index, on) => table.setPower(index, on),
  button: (index, name, down) => table.boards[index].setButton(name, down),
  mark: (index) => void (table.boards[index].firstChangeMs = null),
  read: (index, name) => table.boards[index][name],
  output: (index) => table.boards[index].output.splice(0),
  pixels: (index) => table.boards[index].pixels().toString('hex'),
  reflash: (index, image) => table.boards[index].flash.set(readFileSync(image)),
  flash: (index, at, length) => Buffer.from(table.boards[index].flash.subarray(at, at + length)).toString('hex'),
};

function answer(line) {
  try {
    const [command, ...parameters] = JSON.parse(line);
    return { result: COMMANDS[command](...parameters) };
  } catch (error) {
    return { error: error.stack };
  }
}

createInterface({ input: process.stdin }).on('line', (line) => writeFileSync(1, `${JSON.stringify(answer(line))}\n`));
