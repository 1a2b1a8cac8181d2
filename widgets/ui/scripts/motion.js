// Plays a picture's sprites and sounds. The kernel has said what moves where, and when.
//
// A step's sprites are made into layers while the step before is being read. Playing them then
// changes only their transform and opacity, which needs no layout and no painting.

function prepareSprites(source) {
  const stage = source.closest(".board").querySelector("[data-stage]");
  if (source.layer || !stage || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  source.layer = stage.appendChild(document.createElement("div"));
  source.layer.source = source;
  source.layer.append(source.content.cloneNode(true));
}

function dropStaleSprites(view) {
  for (const layer of view.page.querySelectorAll("[data-stage] > *")) {
    if (!layer.source.isConnected) layer.remove();
  }
}

function playMotion(view, cue) {
  const source = view.page.querySelector(`[data-part=${cue.dataset.motion}] template`);
  for (const [at, sound] of JSON.parse(source.dataset.cues)) playSound(view, sound, at);
  // With more steps on their way, nobody would see it.
  if (view.isKeyHeld || view.repeated || view.waiting > 1) return source.layer?.remove();
  prepareSprites(source);
  const { layer } = source;
  if (!layer) return;
  const playing = [...layer.children].map((sprite) => {
    sprite.dataset.play = "";
    return sprite.animate(...JSON.parse(sprite.dataset.poses)).finished;
  });
  Promise.all(playing).then(() => layer.remove(), () => {});
}

const isMoving = (view) => view.page.querySelector("[data-play]") !== null;

function endMotion(view) {
  view.isImpatient = isMoving(view);
  for (const sprite of view.page.querySelectorAll("[data-play]")) sprite.parentNode.remove();
}
