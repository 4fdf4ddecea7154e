// Put into the page before its own scripts. It times the title, and each press that is answered.

{
  let drawnAt = 0;
  globalThis.times = { title: null, drawn: [], framed: [] };

  // A message sent from an animation frame arrives once that frame has been rendered.
  const afterFrame = (callback) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => callback(performance.now());
      port2.postMessage(null);
    });

  const draw = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...parameters) {
    draw.apply(this, parameters);
    if (!drawnAt) {
      afterFrame((now) => {
        globalThis.times.title = now;
        console.log("titled");
      });
    }
    drawnAt = performance.now();
  };

  // The page answers a press inside its own listener, and this one is added after that.
  globalThis.timePresses = () =>
    addEventListener("keydown", ({ timeStamp }) => {
      if (drawnAt < timeStamp) return;
      globalThis.times.drawn.push(drawnAt - timeStamp);
      afterFrame((now) => globalThis.times.framed.push(now - timeStamp));
    });
}
