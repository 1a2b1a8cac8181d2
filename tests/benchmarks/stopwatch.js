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
  window.timeStep = async () => {
    // The last frame is let finish, as between a person's clicks.
    await new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done)), 60));
    const next = document.querySelector("button[aria-label=Next]");
    return new Promise((done) => {
      painted = false;
      waiting = { done, since: performance.now(), needsPaint: !next };
      if (next) next.click();
      else document.querySelector("canvas").dispatchEvent(new MouseEvent("mousedown"));
    });
  };
})();
