// Carries half-made work over a change of language, which opens the page afresh.
//
// The address and the store bring the page back to where it was when either last changed. The calls
// made since then changed only the kernel's memory, so they are noted, and made again on the new page.

const MOST_UNFINISHED = 200;
const CARRIED_FOR_MS = 120_000;
const REDO_PATIENCE_MS = 1500;
const TYPED_IN = "input:not([type=file], [type=hidden], [type=range], [data-setting]), textarea, select";

/** What to note of a call. There is nothing to note of one that the page makes by itself. */
function describeCall(view, element, entered) {
  if (element.matches("[data-every], [data-measure], [data-history], .window")) return null;
  const call = element.dataset.do;
  return { call, nth: offering(view, call).indexOf(element), entered, screen: screenOf(view) };
}

const offering = (view, call) => [...view.page.querySelectorAll(`[data-do="${CSS.escape(call)}"]`)];

/** Tells one screen from another in any language, by the names of the methods that it offers. */
function screenOf(view) {
  const offered = view.page.querySelectorAll("[data-do]:not(.region, .lens *, .window, [data-idle], [data-every])");
  return [...new Set([...offered].map((element) => element.dataset.do.split(":")[0]))].sort().join();
}

function noteAnswer(view, call, { effects, isStored }, hasMoved) {
  if (hasMoved || (call && isStored) || view.unfinished.length >= MOST_UNFINISHED) {
    view.unfinished = [];
  } else if (call && !effects.some(({ kind }) => ["go", "download", "png"].includes(kind))) {
    const last = view.unfinished.at(-1);
    const isRetyped = "value" in call.entered && last?.call === call.call && last.nth === call.nth;
    if (isRetyped) last.entered = call.entered;
    else view.unfinished.push(call);
  }
}

/** In a written notebook, each cell's widget has its own. */
function carryingKey(view) {
  const cells = [...document.querySelectorAll(".jp-Cell")];
  return `olympus-unfinished ${location.pathname} ${cells.indexOf(view.root.closest(".jp-Cell"))}`;
}

function carryUnfinished(view) {
  const fields = [...view.page.querySelectorAll(TYPED_IN)].map((field) => ({
    name: field.name, value: field.value, checked: field.checked, isChanged: isChanged(field),
  }));
  const unfolded = [...view.page.querySelectorAll("details")].map((details) => details.open);
  const calls = [...view.unfinished, ...view.unanswered.filter(Boolean)];
  try {
    sessionStorage.setItem(carryingKey(view), JSON.stringify({ calls, fields, unfolded, at: Date.now() }));
  } catch {}
}

function isChanged(field) {
  if (field.nodeName === "SELECT") return field.value !== (given(field) ?? field.options[0]?.value);
  return given(field) !== (["checkbox", "radio"].includes(field.type) ? field.checked : field.value);
}

async function redoUnfinished(view) {
  let carried;
  try {
    carried = JSON.parse(sessionStorage.getItem(carryingKey(view)));
    sessionStorage.removeItem(carryingKey(view));
  } catch {}
  if (!carried || Date.now() - carried.at > CARRIED_FOR_MS) return;
  view.root.dataset.settling = "";
  view.isRedoing = true;
  for (const { call, nth, entered, screen } of carried.calls) {
    const element = await whenQuiet(view, () => screenOf(view) === screen && offering(view, call)[nth]);
    if (element) send(view, element, entered);
  }
  await whenQuiet(view, () => true);
  view.page.querySelectorAll("details").forEach((details, index) => (details.open = carried.unfolded[index] ?? details.open));
  view.page.querySelectorAll(TYPED_IN).forEach((field, index) => {
    const { name, value, checked, isChanged } = carried.fields[index] ?? {};
    if (isChanged && name === field.name) Object.assign(field, { value, checked });
  });
  view.isRedoing = false;
  delete view.root.dataset.settling;
}

/** What `find` finds once the kernel has answered everything. Nothing, if it does not turn up. */
async function whenQuiet(view, find) {
  for (let quietSince = performance.now(); view.root.isConnected; ) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (view.waiting) quietSince = performance.now();
    else if (find() || performance.now() - quietSince > REDO_PATIENCE_MS) return find();
  }
}
