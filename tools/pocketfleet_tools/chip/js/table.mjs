// Several handhelds on one table, in step, joined by a cable ring or by infrared.
import { Board, CABLE, INFRARED } from './board.mjs';
import { Library } from './library.mjs';

const SLICE_NANOS = 250e3; // how far one board runs ahead of the next, and so how late a byte can be

// Mulberry32.
export function random(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mix = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mix = (mix + Math.imul(mix ^ (mix >>> 7), 61 | mix)) ^ mix;
    return ((mix ^ (mix >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Table {
  #nanos = 0;
  #link = 'none';
  #byteLoss = 0;
  #inFlight = [];
  #random;

  // Each board is { flash, firmware }: its flash's contents, and a name for the firmware in it.
  constructor(boards, seed, usb, wiring) {
    const libraries = new Map(boards.map(({ firmware }) => [firmware, new Library()]));
    this.#random = random(seed);
    this.boards = boards.map(({ flash, firmware }, from) => {
      const onSend = (uart, byte, start, end) => this.#inFlight.push({ from, uart, byte, start, end, collided: false });
      return new Board({ flash, library: libraries.get(firmware), usb, wiring, onSend, random: random(this.#random() * 2 ** 32) });
    });
    for (const board of this.boards) board.switchOn(0);
  }

  connect(link, byteLoss) {
    this.#link = link;
    this.#byteLoss = byteLoss;
  }

  setPower(index, on) {
    if (on) return this.boards[index].switchOn(this.#nanos);
    this.boards[index].switchOff();
    this.#inFlight = this.#inFlight.filter(({ from }) => from !== index);
  }

  // Returns the new time in milliseconds.
  wait(ms, done = () => false) {
    for (const end = this.#nanos + Math.ceil(ms * 1e6); this.#nanos < end && !done(); ) {
      this.#nanos = Math.min(end, this.#nanos + SLICE_NANOS);
      for (const board of this.boards) board.runUntil(this.#nanos);
      if (this.#inFlight.length) this.#deliver();
    }
    return this.#nanos / 1e6;
  }

  // A cable carries each board's bytes to the next board. Infrared reaches every board, the sender
  // too, and bytes that overlap in the air arrive as noise.
  #deliver() {
    const due = this.#inFlight.filter(({ end }) => end <= this.#nanos);
    for (const sent of due) {
      if (sent.uart === INFRARED && this.#link === 'ir') this.#markCollisions(sent);
      this.boards.forEach((board, index) => {
        const reached = sent.uart === CABLE
          ? this.#link === 'cable' && index === (sent.from + 1) % this.boards.length
          : this.#link === 'ir' || index === sent.from;
        if (!reached || this.#random() < this.#byteLoss) return;
        board.receive(sent.uart, sent.collided ? sent.byte & (this.#random() * 256) : sent.byte);
      });
    }
    if (due.length) this.#inFlight = this.#inFlight.filter(({ end }) => end > this.#nanos);
  }

  #markCollisions(sent) {
    for (const other of this.#inFlight) {
      const overlaps = other.start < sent.end && sent.start < other.end;
      if (overlaps && other.uart === INFRARED && other.from !== sent.from) other.collided = sent.collided = true;
    }
  }
}
