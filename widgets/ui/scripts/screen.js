// Shows the kernel's parts. The other scripts are joined to this one, and share its scope.

function patch(view, message, buffers) {
  const ancestors = [];
  for (let e = document.activeElement; e && view.page.contains(e); e = e.parentElement) ancestors.push(e);
  const changed = Object.keys(message.parts).length > 0;
  if (changed) {
    view.page.dataset.part = message.root;
    for (const [name, html] of Object.entries(message.parts)) view.html.set(name, html);
    const present = new Set();
    fill(view, view.page, present);
    for (const name of view.html.keys()) if (!present.has(name)) view.html.delete(name);
    activate(view);
    guardNewQuestion(view);
    keepFocus(view, ancestors);
  }
  if (!message.answers || message.answers === view.name) takeEffects(view, message, buffers, changed);
  // Last, since measuring lays the page out, and any later change would have that done again.
  if (changed) fitTexts(view);
}

function takeEffects(view, message, buffers, changed) {
  const address = location.href;
  if (message.effects.some((effect) => effect.kind === "announce")) view.voice.replaceChildren();
  for (const effect of message.effects) runEffect(view, effect, buffers[effect.buffer]);
  noteAnswer(view, message.answers && view.unanswered.shift(), message, location.href !== address);
  if (message.answers) settleField(view.sentFields.shift(), message.isAccepted);
  if (message.answers) answered(view);
  if (changed && !view.hasShown) redoUnfinished(view);
  view.hasShown ||= changed;
}

function fill(view, element, present) {
  const html = view.html.get(element.dataset.part);
  present.add(element.dataset.part);
  if (html !== undefined && html !== element.html) {
    morph(view, element, (element.html = html));
    element.parts = [...element.querySelectorAll("[data-part]")].filter(
      (child) => child.parentElement.closest("[data-part]") === element,
    );
  }
  for (const child of element.parts ?? []) fill(view, child, present);
}

function answered(view) {
  view.waiting = Math.max(view.waiting - 1, 0);
  if (view.waiting) return;
  delete view.root.dataset.waiting;
  flush(view);
  reportLens(view);
  if (view.waiting) return;
  for (const field of view.edited) field.beingEdited = false;
  view.edited.clear();
}

function render({ model, el }) {
  const add = (parent, attributes) => {
    const element = parent.appendChild(document.createElement("div"));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const { isPage, language, words } = model.get("_about");
  // Plain Voila's page has JupyterLab's shell too.
  const inNotebook = document.querySelector("body:not([data-voila]) .jp-LabShell") !== null;
  const inCell = inNotebook || !isPage || "olympusNotebook" in document.body.dataset;
  const root = add(el, { class: inCell ? "olympus in-cell" : "olympus", tabindex: "-1", lang: language });
  const view = {
    model, root, inNotebook, inCell, words,
    name: `v${Math.random().toString(36).slice(2)}`,
    page: add(root, {}),
    voice: add(root, { class: "unseen", "aria-live": "polite", "data-voice": "" }),
    notice: add(root, { class: "toast", role: "alert", popover: "manual" }),
    html: new Map(), widgets: new Map(), fingers: new Map(),
    unanswered: [], sentFields: [], unfinished: [], unwritten: {},
    edited: new Set(), unsent: new Set(), sounding: new Set(), about: [], waiting: 0, actedAt: -Infinity,
    sizes: new ResizeObserver((entries) => entries.forEach(({ target }) => measure(view, target))),
  };
  const stop = new AbortController();
  const receive = (message, buffers) => patch(view, message, buffers);
  // Only Jupyter's own widget manager has a kernel to watch. Our server's page watches its own.
  const kernel = model.widget_manager.kernel;
  const watchKernel = (_, status) => {
    if (!["restarting", "autorestarting", "dead"].includes(status)) return;
    root.inert = true;
    el.dataset.stopped = words.stopped;
  };
  el.classList.add("olympus-widget");
  kernel?.statusChanged.connect(watchKernel);
  listen(view, stop.signal);
  watchShape(view, stop.signal);
  watchDensity(view, stop.signal);
  model.on("msg:custom", receive);
  ask(view, { hello: true });
  return () => {
    stop.abort();
    kernel?.statusChanged.disconnect(watchKernel);
    view.sizes.disconnect();
    for (const kept of view.widgets.values()) kept.view?.remove();
    model.off("msg:custom", receive);
  };
}

// The composition depends on the widget's width and the window's height together, which neither a
// media query nor a container query can ask. Style sheets use the classes stacked, low and phone.
function watchShape({ root, inCell }, signal) {
  const shape = () => {
    const [width, height] = [root.clientWidth, inCell ? 560 : innerHeight];
    // An on-screen keyboard makes the window low, but the page should stay as it is.
    if (!width || (width === root.shapedAt && root.querySelector(":is(input, textarea):focus"))) return;
    const stacked = width < 600 || (width < 1000 && height > 1.1 * width);
    root.shapedAt = width;
    root.classList.toggle("stacked", stacked);
    root.classList.toggle("low", !stacked && height < 500);
    root.classList.toggle("phone", width < 600 || height < 500);
  };
  const sizes = new ResizeObserver(() => requestAnimationFrame(shape));
  sizes.observe(root);
  addEventListener("resize", shape, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());
  queueMicrotask(shape);
}

export default { render };
