// What a template may ask of the browser with a data attribute. docs/architecture.md lists them.
// A <dialog> is modal for as long as it is rendered, and Escape makes its call.

const ACTIVE = ["every", "idle", "measure", "widget", "spare", "sprites", "motion", "focus", "reveal", "zone"]
  .map((name) => `[data-${name}]`).concat("dialog").join();

function activate(view) {
  const isNew = (element, name) => name in element.dataset && !element[`did${name}`] && (element[`did${name}`] = true);
  dropStaleSprites(view);
  for (const element of view.page.querySelectorAll(ACTIVE)) {
    const { every, widget, spare, reveal } = element.dataset;
    if (element.nodeName === "DIALOG" && !element.open && element.isConnected) element.showModal();
    if (every && !element.timer) repeat(view, element);
    if (isNew(element, "idle")) whenDrawn(() => callWhenQuiet(view, element));
    if (isNew(element, "measure")) view.sizes.observe(element);
    if (widget && element.widget !== widget) embed(view, element, (element.widget = widget));
    if ("zone" in element.dataset) element.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (spare) viewOf(view, spare);
    if (isNew(element, "sprites")) whenDrawn(() => element.isConnected && !view.isKeyHeld && prepareSprites(element));
    if (isNew(element, "motion")) playMotion(view, element);
    if (isNew(element, "focus") && isAlone(view) && !view.page.querySelector("dialog:not(:has([data-focus]))")) {
      element.focus({ preventScroll: !view.usingKeys });
    }
    if (reveal !== undefined) requestAnimationFrame(() => scrollTo(view, element));
  }
}

function fitTexts(view) {
  for (const text of view.page.querySelectorAll("[data-fit]")) {
    if (text.fitted === undefined) view.sizes.observe(text);
    if (text.fitted !== text.textContent) fitText(text);
  }
}

const whenDrawn = (work) => requestAnimationFrame(() => setTimeout(work));

// Work for a quiet moment would hold up a call that is waiting, or make a motion stutter. Someone who
// cut the last motion short will do so again, and needs the next step ready sooner.
function callWhenQuiet(view, element) {
  if (!view.waiting && (view.isImpatient || !isMoving(view))) callIdly(view, element);
  else if (element.isConnected) whenDrawn(() => callWhenQuiet(view, element));
}

function callIdly(view, element) {
  const part = element.closest("[data-part]")?.dataset.part;
  if (view.root.contains(element)) view.model.send({ part, do: element.dataset.do, idle: true });
}

function repeat(view, element) {
  element.timer = setTimeout(() => {
    element.timer = undefined;
    if (!view.root.contains(element) || !element.dataset.every || view.root.inert) return;
    const ifNoNews = "news" in element.dataset ? { parts: {}, effects: [], answers: view.name } : undefined;
    if (!view.waiting) send(view, element, { ifNoNews });
    repeat(view, element);
  }, Number(element.dataset.every));
}

function fitText(element) {
  element.fitted = element.textContent;
  element.style.removeProperty("font-size");
  const overflows = () => element.scrollHeight > element.clientHeight + 1;
  if (!overflows()) return;
  for (let size = parseFloat(getComputedStyle(element).fontSize); size > 12 && overflows(); ) {
    size = Math.max(12, Math.floor(size * 0.92));
    element.style.fontSize = `${size}px`;
  }
}

function scrollTo(view, element) {
  const scroller = element.closest(".scroll");
  if (!scroller || scroller.revealed === element) return;
  scroller.revealed = element;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  scroller.scrollTop += inner.top - outer.top - Math.max(outer.height - inner.height, 0) / 2;
}

// A widget's view is kept, so that a board can change between its two canvases at once.
function viewOf(view, name) {
  if (!view.widgets.has(name)) {
    const manager = view.model.widget_manager;
    const kept = {};
    kept.made = manager.get_model(name).then(async (model) => {
      model.once("destroy", () => view.widgets.delete(name));
      kept.view = await manager.create_view(model);
      // The regions above it take all input: the canvas would swallow Tab, scrolling and taps.
      kept.view.el.inert = true;
    });
    view.widgets.set(name, kept);
  }
  return view.widgets.get(name);
}

async function embed(view, element, name) {
  const kept = viewOf(view, name);
  if (!kept.view) await kept.made;
  if (element.widget === name) element.replaceChildren(kept.view.el);
}

function measure(view, element) {
  // A notebook may take a cell off the page while it is scrolled away, and put it back later.
  if (!view.root.contains(element)) return view.sizes.unobserve(element);
  const { clientWidth, clientHeight } = element;
  if (!clientWidth) return;
  if ("fit" in element.dataset) return fitText(element);
  // Shown twice, a board has one picture, which the smaller view scales down.
  const { style } = element.closest("[data-part]");
  style.setProperty("--room-width", clientWidth);
  style.setProperty("--room-height", clientHeight);
  send(view, element, { value: `${clientWidth} ${clientHeight} ${devicePixelRatio}` });
}

// Moving the window to another screen changes the density without changing any size.
function watchDensity(view, signal) {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    for (const element of view.page.querySelectorAll("[data-measure]")) measure(view, element);
    watchDensity(view, signal);
  }, { once: true, signal });
}
