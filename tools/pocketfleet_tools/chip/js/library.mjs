// The traces of one firmware, shared by every board that runs it. They outlast power cuts, since
// CircuitPython never changes its code, in flash or in RAM.
import { translate } from './thumb.mjs';
import { LOCALS, STATE_AT, place } from './trace.mjs';
import { compile } from './wasm.mjs';

const HOT = 40; // visits before an address earns a trace
const BATCH = 1000; // visits to waiting addresses before they are compiled together

export class Library {
  engines = [];
  #visits = new Uint8Array(STATE_AT >> 1);
  #waiting = new Map(); // traces yet to be compiled, by address
  #waitingVisits = 0;
  #nextIndex = 1; // 0 means no trace

  // Notes a jump to an address that has no trace. `memory` is a DataView.
  visit(memory, address) {
    const index = place(address) >> 1;
    if (this.#visits[index] < HOT) {
      if (++this.#visits[index] === HOT) this.add(memory, address);
    } else if (++this.#waitingVisits === BATCH) this.compileWaiting();
  }

  // Translates at once: by the time of the batch, a power cut may have blanked code in RAM.
  add(memory, address) {
    this.#waiting.set(address, translate(memory, address));
  }

  compileWaiting() {
    const module = compile([...this.#waiting.values()], LOCALS, this.#nextIndex);
    for (const engine of this.engines) engine.install(module, [...this.#waiting.keys()]);
    this.#nextIndex += this.#waiting.size;
    this.#waiting.clear();
    this.#waitingVisits = 0;
  }
}
