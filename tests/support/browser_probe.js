// Put into each page under test, before its own scripts. It reads the canvas, and replaces the
// page's clock with one that moves only in `probe.advance`.

{
  const timers = new Map();
  let now = 0;
  let nextId = 1;
  let changedAt = null;
  let context;

  performance.now = () => now;
  globalThis.clearTimeout = (id) => timers.delete(id);
  globalThis.setTimeout = (callback, ms) => {
    timers.set(nextId, { at: now + Math.max(ms, 4), callback }); // as browsers round it
    return nextId++;
  };
  for (const name of ["putImageData", "clearRect"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...parameters) {
      [changedAt, context] = [now, this];
      draw.apply(this, parameters);
    };
  }
  globalThis.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      this.addEventListener("message", (event) => probe.deaf && event.stopImmediatePropagation());
    }
  };

  const run = (ms) => {
    const end = now + ms;
    while (!document.hidden) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      if (!timer || timer.at > end) break;
      timers.delete(id);
      now = Math.max(now, timer.at);
      timer.callback();
    }
    now = end;
  };

  globalThis.probe = {
    deaf: false,
    run,

    /** A hidden tab's timers are held back, here for as long as it is hidden. */
    hide(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },

    /** The left, top, right and bottom of all that is in a colour, given as 0xRRGGBB. */
    extent(colour) {
      const { width, height } = context.canvas;
      const pixels = new DataView(context.getImageData(0, 0, width, height).data.buffer);
      const places = [...Array(width * height).keys()];
      const found = places.filter((at) => pixels.getUint32(4 * at) >>> 8 === colour);
      const [xs, ys] = [found.map((at) => at % width), found.map((at) => Math.floor(at / width))];
      return [Math.min(...xs), ys[0], Math.max(...xs) + 1, ys.at(-1) + 1];
    },

    /** If the canvas has changed: how long ago, and a digit for each pixel, 1 if it is light. */
    advance(ms) {
      run(ms);
      if (changedAt === null) return null;
      const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      const digits = new Uint8Array(data.length / 4).map((_, at) =>
        data[4 * at + 1] > 144 ? 49 : 48,
      );
      const age = now - changedAt;
      changedAt = null;
      return [age, new TextDecoder().decode(digits)];
    },
  };
}
