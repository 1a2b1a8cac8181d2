// Shows the kernel's parts, and sends it the calls that elements are bound to with data-do.
//
// Other attributes that a template may use:
//   data-key      keeps an element's identity inside the nearest keyed one; a new key makes a new element
//   data-live     a field reports while it is edited, not only when it is left
//   data-every    the element's call is made every so many milliseconds
//   data-measure  the element's call gets "width height pixel-ratio" whenever those change
//   data-widget   holds a view of that widget
//   data-focus    takes the focus when it appears, and when the focused element goes
//   data-reveal   is scrolled into sight inside the nearest .scroll
//   data-enter    Enter in a textarea submits its form
//   data-copy     a click copies the field with that id
//   data-top      a click also scrolls to the top of the app
//   <dialog>      is modal for as long as it is rendered; Escape makes its call

const UPLOAD_LIMIT = 2 * 1024 * 1024;

function send(view, element, entered = {}, buffers = []) {
  // What was typed comes before any click that follows it.
  flush(view);
  const part = element.closest("[data-part]")?.dataset.part;
  if (part && element.dataset.do) ask(view, { part, do: element.dataset.do, ...entered }, buffers);
}

function flush(view) {
  const fields = [...view.unsent];
  view.unsent.clear();
  for (const field of fields) sendField(view, field);
}

function ask(view, message, buffers = []) {
  view.root.dataset.waiting = ++view.waiting;
  view.model.send({ ...message, view: view.name }, undefined, buffers);
}

const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);

function sendField(view, field) {
  const form = field.closest("form");
  const entered = { value: valueOf(field), form: form && formValues(form) };
  send(view, field.dataset.do ? field : form, entered);
}

function formValues(form, submitter) {
  const values = {};
  // Several ticked boxes with one name arrive joined by commas.
  for (const [name, value] of new FormData(form, submitter)) {
    if (typeof value === "string") values[name] = name in values ? `${values[name]},${value}` : value;
  }
  return values;
}

// A double click may step twice. It must not submit twice, confirm a deletion, or press whatever
// its first click put in that place.
function isStray(view, { target, detail }) {
  const button = target.closest("button");
  const call = button?.dataset.do && `${button.closest("[data-part]").dataset.part} ${button.dataset.do}`;
  const repeats = call && call === view.lastCall;
  view.lastCall = call;
  return button?.matches(".danger") ? detail > 1 : detail === 2 && button && !repeats;
}

function listen(view, signal) {
  const on = (type, handler, capture) => view.root.addEventListener(type, handler, { signal, capture });
  const isLive = (field) => field.matches("[data-live], form[data-live] :not([type=file])");
  on("click", (event) => {
    if (isStray(view, event)) return event.preventDefault();
    const copy = event.target.closest("[data-copy]");
    if (copy) {
      document.getElementById(copy.dataset.copy).select();
      // The clipboard API needs HTTPS, which a class on a school network lacks.
      notify(view, document.execCommand("copy") ? view.words.copied : view.words.copyByKeys);
    }
    const element = event.target.closest("[data-do], [aria-disabled]");
    if (element?.matches("[aria-disabled]")) return event.preventDefault();
    if (!element || element.matches("form, dialog, input, select, textarea")) return;
    if (event.timeStamp - view.dragEnded < 50) return;
    element.closest("[popover]")?.togglePopover(false);
    if (element.matches("[data-top]")) view.root.scrollIntoView();
    send(view, element);
  });
  on("submit", (event) => {
    event.preventDefault();
    send(view, event.target, { form: formValues(event.target, event.submitter) });
  });
  on("input", ({ target }) => {
    if (!isLive(target)) return;
    // One report is under way at a time, so that a dragged slider builds no queue.
    target.beingEdited = true;
    view.edited.add(target);
    if (view.waiting) view.unsent.add(target);
    else sendField(view, target);
  });
  on("change", async ({ target }) => {
    if (!target.dataset.do || isLive(target)) return;
    if (target.type !== "file") return sendField(view, target);
    const [file] = target.files;
    if (!file) return;
    send(view, target, { value: file.name }, [await file.slice(0, UPLOAD_LIMIT + 1).arrayBuffer()]);
    target.value = "";
  });
  on("cancel", (event) => {
    if (event.target.nodeName !== "DIALOG") return;
    event.preventDefault();
    send(view, event.target);
  }, true);
  on("beforetoggle", ({ target }) => {
    const list = target.querySelector("[data-shortcuts]");
    if (list) listShortcuts(view, list);
  }, true);
  on("pointerdown", (event) => {
    view.usingKeys = false;
    watchDrag(view, event);
  });
  on("mousedown", (event) => {
    // A clicked region takes no focus, so the arrow keys go on stepping.
    if (!event.target.dataset.region) return;
    event.preventDefault();
    view.root.focus({ preventScroll: true });
  });
  (view.inNotebook ? view.root : document).addEventListener("keydown", (event) => {
    view.usingKeys = true;
    if (event.target === document.body || view.root.contains(event.target)) onKey(view, event);
  }, { signal });
}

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
    followBoard(view);
    keepFocus(view, ancestors);
  }
  if (message.answers === view.name) answered(view);
  if (message.answers && message.answers !== view.name) return;
  if (message.effects.some((effect) => effect.kind === "announce")) view.voice.replaceChildren();
  for (const effect of message.effects) runEffect(view, effect, buffers[effect.buffer]);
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
  if (view.waiting) return;
  for (const field of view.edited) field.beingEdited = false;
  view.edited.clear();
}

const ACTIVE = "dialog, [data-every], [data-measure], [data-widget], [data-focus], [data-reveal]";

function activate(view) {
  for (const element of view.page.querySelectorAll(ACTIVE)) {
    const { every, measure, widget, focus, reveal } = element.dataset;
    if (element.nodeName === "DIALOG" && !element.open && element.isConnected) element.showModal();
    if (every && !element.timer) repeat(view, element);
    if (measure !== undefined && !element.measured) view.sizes.observe((element.measured = element));
    if (widget && element.widget !== widget) embed(view, element, (element.widget = widget));
    if (focus !== undefined && !element.focused && !view.inNotebook) {
      element.focused = true;
      if (!view.page.querySelector("dialog:not(:has([data-focus]))")) element.focus({ preventScroll: !view.usingKeys });
    }
    if (reveal !== undefined) requestAnimationFrame(() => scrollTo(view, element));
  }
}

// Where the page stacks and scrolls, brings what is to be clicked or was lit into sight.
function followBoard(view) {
  const board = view.page.querySelector(".stepper .board");
  const lit = board && (board.querySelector(".region.target") ?? board.querySelector(".pulse"));
  if (!lit || lit === view.followed || view.inNotebook) return;
  const first = !view.followed;
  view.followed = lit;
  if (first || !matchMedia("(width < 860px)").matches) return;
  if (lit.matches(".target") || board.offsetHeight > innerHeight) lit.scrollIntoView({ block: "nearest" });
}

function repeat(view, element) {
  element.timer = setTimeout(() => {
    element.timer = undefined;
    if (!element.isConnected || !element.dataset.every) return;
    if (!view.waiting) send(view, element);
    repeat(view, element);
  }, Number(element.dataset.every));
}

function scrollTo(view, element) {
  const scroller = element.closest(".scroll");
  if (!scroller || scroller.revealed === element) return;
  scroller.revealed = element;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  scroller.scrollTop += inner.top - outer.top - Math.max(outer.height - inner.height, 0) / 2;
}

async function embed(view, element, name) {
  const manager = view.model.widget_manager;
  const widget = await manager.create_view(await manager.get_model(name));
  // The regions above it take all input: the canvas would swallow Tab, scrolling and taps.
  widget.el.inert = true;
  element.replaceChildren(widget.el);
}

function measure(view, element) {
  const { clientWidth, clientHeight } = element;
  if (!element.isConnected) return view.sizes.unobserve(element);
  if (clientWidth) send(view, element, { value: `${clientWidth} ${clientHeight} ${devicePixelRatio}` });
}

// Moving the window to another screen changes the density without changing any size.
function watchDensity(view, signal) {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    for (const element of view.page.querySelectorAll("[data-measure]")) measure(view, element);
    watchDensity(view, signal);
  }, { once: true, signal });
}

function render({ model, el }) {
  const add = (parent, attributes) => {
    const element = parent.appendChild(document.createElement("div"));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  // Plain Voila's page has JupyterLab's shell too.
  const inNotebook = document.querySelector("body:not([data-voila]) .jp-LabShell") !== null;
  const root = add(el, {
    class: inNotebook ? "olympus in-notebook" : "olympus",
    tabindex: "-1",
    "data-lm-suppress-shortcuts": "true",
  });
  const view = {
    model, root, inNotebook,
    name: Math.random().toString(36).slice(2),
    page: add(root, {}),
    voice: add(root, { class: "unseen", "aria-live": "polite", "data-voice": "" }),
    notice: add(root, { class: "toast", role: "alert", popover: "manual" }),
    html: new Map(), edited: new Set(), unsent: new Set(), waiting: 0,
    sizes: new ResizeObserver((entries) => entries.forEach(({ target }) => measure(view, target))),
  };
  const stop = new AbortController();
  const receive = (message, buffers) => patch(view, message, buffers);
  listen(view, stop.signal);
  watchDensity(view, stop.signal);
  model.on("msg:custom", receive);
  ask(view, { hello: true });
  return () => {
    stop.abort();
    view.sizes.disconnect();
    model.off("msg:custom", receive);
  };
}

export default { render };
