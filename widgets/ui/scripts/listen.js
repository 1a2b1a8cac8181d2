// What clicks, keys and typing do.

const UPLOAD_LIMIT = 2 * 1024 * 1024;

// A double click may step twice. It must not submit twice, confirm a deletion, or press whatever
// its first click put in that place. Quick taps on neighbouring keys count as double, but are meant.
function isStray(view, { target, detail, clientX: x, clientY: y }) {
  const button = target.closest("button");
  const call = button?.dataset.do && `${button.closest("[data-part]").dataset.part} ${button.dataset.do}`;
  const repeats = call && call === view.lastCall;
  const box = view.lastBox;
  const moved = box && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  [view.lastCall, view.lastBox] = [call, button?.getBoundingClientRect()];
  return button?.matches(".danger") ? detail > 1 : detail === 2 && button && !repeats && !moved;
}

async function sendFiles(view, field, files) {
  for (const file of [...files]) {
    send(view, field, { value: file.name }, [await file.slice(0, UPLOAD_LIMIT + 1).arrayBuffer()]);
  }
}

function listen(view, signal) {
  const on = (type, handler, capture) => view.root.addEventListener(type, handler, { signal, capture });
  on("click", (event) => {
    view.actedAt = performance.now();
    if (isStray(view, event)) return event.preventDefault();
    if (event.target.dataset.setting) return flipSetting(view, event.target.dataset.setting);
    if (event.target.dataset.language) return switchLanguage(view, event.target.dataset.language);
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
    endMotion(view);
    endSounds(view);
    sendOrCount(view, element);
  });
  on("submit", (event) => {
    event.preventDefault();
    view.actedAt = performance.now();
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
    await sendFiles(view, target, target.files);
    target.value = "";
  });
  for (const type of ["dragover", "drop"]) {
    on(type, (event) => {
      const field = view.page.querySelector("[data-drop]");
      if (!field || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") sendFiles(view, field, event.dataTransfer.files);
    });
  }
  on("cancel", (event) => {
    if (event.target.nodeName !== "DIALOG") return;
    event.preventDefault();
    send(view, event.target);
  }, true);
  on("beforetoggle", ({ target }) => {
    const list = target.querySelector("[data-shortcuts]");
    if (list) listShortcuts(view, list);
    showSettings(view);
  }, true);
  on("pointerdown", (event) => {
    view.usingKeys = false;
    watchDrag(view, event);
    watchPan(view, event);
  });
  on("mousedown", (event) => {
    // A clicked region takes no focus, so the arrow keys go on stepping.
    if (!event.target.dataset.region) return;
    event.preventDefault();
    view.root.focus({ preventScroll: true });
  });
  addEventListener("popstate", () => {
    const element = !view.inCell && view.page.querySelector("[data-history]");
    if (element) send(view, element, { value: location.search.slice(1) });
  }, { signal });
  addEventListener("pagehide", () => {
    for (const element of view.page.querySelectorAll("[data-leaving]")) callIdly(view, element);
  }, { signal, capture: true });
  // A written notebook's page has links to its other languages.
  document.addEventListener("click", ({ target }) => target.closest("a[hreflang]") && carryUnfinished(view), { signal });
  on("click", () => allowSpeech(view), true);
  on("wheel", (event) => zoomByWheel(view, event));
  document.addEventListener("keydown", (event) => {
    view.usingKeys = true;
    const isOurs = view.root.contains(event.target) || (event.target === document.body && isAlone(view));
    view.isKeyHeld = isOurs && event.repeat;
    if (isOurs) onKey(view, event);
  }, { signal });
  for (const type of ["keyup", "blur"]) {
    addEventListener(type, () => {
      view.isKeyHeld = false;
      writeAddress(view);
    }, { signal, capture: type === "keyup" });
  }
  addEventListener("keydown", (event) => keepFromJupyter(view, event), { signal, capture: true });
}
