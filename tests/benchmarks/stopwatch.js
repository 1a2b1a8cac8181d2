// Times what a person sees, inside the page, so that the driver's own delays are left out.
(() => {
  let painted = false;
  let waiting = null;
  const busy = () => document.querySelector(".olympus[data-waiting]") !== null;

  // The pixels exist once the canvas has been rastered and the page laid out.
  function now() {
    document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    document.body.getBoundingClientRect();
    return performance.now();
  }

  function check() {
    if (busy()) return;
    if (painted && document.querySelector("canvas")) window.usableAt ??= now();
    if (waiting && (painted || !waiting.needsPaint)) {
      waiting.done(now() - waiting.since);
      waiting = null;
    }
  }

  // ipycanvas draws on a canvas of its own, then copies that to the one on the page.
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    drawImage.call(this, source, ...place);
    if (source.drawnOn) {
      painted = true;
      queueMicrotask(check);
    }
  };
  for (const name of ["fill", "fillRect"]) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      this.canvas.drawnOn = true;
      original.apply(this, values);
    };
  }
  new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });

  /** Milliseconds from a click to its pixels: on Next in an app, and on a bare canvas otherwise. */
  window.timeStep = async (pause) => {
    // The last frame is let finish, as between a person's clicks.
    await new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done)), pause));
    return click();
  };

  /** The same with the key held down: a step is due 30 times a second, and timed from then. */
  window.timeHeld = async (steps) => {
    const times = [];
    for (let due = performance.now() + 200; times.length < steps; ) {
      await new Promise((done) => setTimeout(done, due - performance.now()));
      const late = Math.max(performance.now() - due, 0);
      times.push(late + (await click(holdKey)));
      due = Math.max(due + 1000 / 30, performance.now());
    }
    document.body.dispatchEvent(new KeyboardEvent("keyup", { key: "ArrowRight", bubbles: true }));
    return times;
  };

  /** How many frames were due while the next step was in motion, and how many of them came. */
  window.countFrames = async () => {
    await timeStep(300);
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    let [last, came] = [start, 0];
    for (; document.querySelector(".motion [data-play]"); came++) last = await frame();
    return [Math.round((last - start) * 0.06), came];
  };

  const holdKey = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", repeat: true, bubbles: true }));

  function click(press = (next) => next.click()) {
    const next = document.querySelector("button[aria-label=Next]");
    return new Promise((done) => {
      painted = false;
      waiting = { done, since: performance.now(), needsPaint: !next };
      if (next) press(next);
      else document.querySelector("canvas").dispatchEvent(new MouseEvent("mousedown"));
    });
  }
})();
