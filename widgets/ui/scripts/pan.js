// Dragging a long path moves it, and a pinch or Ctrl with the wheel zooms it. The kernel redraws.

function windowAt(view, { target, clientX, clientY }) {
  const pane = target.closest(".surface")?.querySelector(".window");
  const box = pane?.getBoundingClientRect();
  return box && clientX >= box.left && clientX < box.right && clientY >= box.top && clientY < box.bottom ? pane : null;
}

// One report is under way at a time, and what happens meanwhile is added up for the next.
function moveLens(view, pane, x, y, zoom) {
  const [, oldX, oldY, oldZoom] = view.lens ?? [pane, 0, 0, 1];
  view.lens = [pane, oldX + x, oldY + y, oldZoom * zoom];
  if (!view.waiting) reportLens(view);
}

function reportLens(view) {
  if (!view.lens) return;
  const [pane, ...change] = view.lens;
  view.lens = null;
  send(view, pane, { value: change.join(" ") });
}

function watchPan(view, down) {
  const pane = windowAt(view, down);
  if (!pane || down.target.closest(".lens, [data-drag] :is(.target, .picked)")) return;
  const stop = new AbortController();
  let dragging = false;
  view.fingers.set(down.pointerId, down);
  const move = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (!(dragging ||= gap(event, down) > 10)) return;
    const last = view.fingers.get(down.pointerId);
    const other = [...view.fingers.values()].find((finger) => finger.pointerId !== down.pointerId);
    view.fingers.set(down.pointerId, event);
    if (other) moveLens(view, pane, 0, 0, gap(event, other) / (gap(last, other) || 1));
    else moveLens(view, pane, event.clientX - last.clientX, event.clientY - last.clientY, 1);
  };
  const end = (event) => {
    if (event.pointerId !== down.pointerId) return;
    stop.abort();
    view.fingers.delete(down.pointerId);
    if (dragging) view.dragEnded = event.timeStamp;
  };
  addEventListener("pointermove", move, stop);
  addEventListener("pointerup", end, stop);
  addEventListener("pointercancel", end, stop);
}

function zoomByWheel(view, event) {
  const pane = event.ctrlKey && windowAt(view, event);
  if (!pane) return;
  event.preventDefault();
  moveLens(view, pane, 0, 0, Math.exp(-event.deltaY / 300));
}
