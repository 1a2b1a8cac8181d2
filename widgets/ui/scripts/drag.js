// Dragging one region of a board onto another is the same as clicking the two in turn.

function watchDrag(view, down) {
  const from = down.target.closest("[data-region].target, [data-region].picked");
  if (!from || (down.pointerType !== "mouse" && !from.closest("[data-drag]"))) return;
  const stop = new AbortController();
  let ghost;
  const move = (event) => {
    if (!ghost && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 12) return;
    if (!ghost) {
      ghost = view.root.appendChild(document.createElement("div"));
      ghost.className = "ghost";
      ghost.textContent = from.getAttribute("aria-label").split(/[,.:]/)[0];
      if (!from.classList.contains("picked")) send(view, from);
    }
    const root = view.root.getBoundingClientRect();
    ghost.style.translate = `${event.clientX - root.x}px ${event.clientY - root.y}px`;
  };
  const end = (event) => {
    stop.abort();
    if (!ghost) return;
    ghost.remove();
    view.dragEnded = event.timeStamp;
    const onto = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-region]");
    if (event.type === "pointerup" && onto && onto !== from) send(view, onto);
  };
  addEventListener("pointermove", move, stop);
  addEventListener("pointerup", end, stop);
  addEventListener("pointercancel", end, stop);
}
