// Plays a picture's sprites and sounds. The kernel has said what moves where, and when.

function playMotion(view, layer) {
  const source = view.page.querySelector(`[data-part=${layer.dataset.motion}] template`);
  for (const [at, sound] of JSON.parse(source.dataset.cues)) playSound(view, sound, at);
  // With more steps on their way, nobody would see it.
  const isHurried = view.repeated || view.waiting > 1;
  if (isHurried || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  layer.append(source.content.cloneNode(true));
  const playing = [...layer.querySelectorAll("[data-play]")].map(
    (sprite) => sprite.animate(...JSON.parse(sprite.dataset.play)).finished,
  );
  Promise.all(playing).then(() => endMotion(layer), () => {});
}

function endMotion(within) {
  for (const sprite of within.querySelectorAll("[data-play]")) sprite.remove();
}
