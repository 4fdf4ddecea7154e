// Put into each page under test, before its own scripts. It reads the canvas, and replaces the
// page's clock with one that moves only in `probe.advance`.

{
  const timers = new Map();
  let now = 0;
  let nextId = 1;
  let changedAt = null;

  performance.now = () => now;
  globalThis.clearTimeout = (id) => timers.delete(id);
  globalThis.setTimeout = (callback, ms) => {
    timers.set(nextId, { at: now + Math.max(ms, 4), callback }); // as browsers round it
    return nextId++;
  };
  for (const name of ["putImageData", "clearRect"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...parameters) {
      changedAt = now;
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

    /** If the canvas has changed: how long ago, and a digit for each pixel. */
    advance(ms) {
      run(ms);
      if (changedAt === null) return null;
      const context = document.querySelector("canvas").getContext("2d");
      const { data } = context.getImageData(0, 0, 128, 64);
      const digits = new Uint8Array(128 * 64).map((_, at) => (data[4 * at + 3] ? 49 : 48));
      const age = now - changedAt;
      changedAt = null;
      return [age, new TextDecoder().decode(digits)];
    },
  };
}
