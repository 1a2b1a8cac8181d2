// Plays a picture's sprites and sounds. The kernel has said what moves where, and when.

function playMotion(view, layer) {
  for (const [at, sound] of JSON.parse(layer.dataset.motion)) playSound(view, sound, at);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // They are copied from a template, so that a later change to the page cannot bring them back.
  layer.append(layer.firstElementChild.content.cloneNode(true));
  const playing = [...layer.querySelectorAll("[data-play]")].map(
    (sprite) => sprite.animate(...JSON.parse(sprite.dataset.play)).finished,
  );
  Promise.all(playing).then(() => endMotion(layer), () => {});
}

function endMotion(within) {
  for (const sprite of within.querySelectorAll("[data-play]")) sprite.remove();
}
