// Shortcuts, which elements declare with aria-keyshortcuts, and arrow keys among a board's regions.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FOCUSABLE = "button:not([tabindex='-1'], [aria-disabled]), a[href], input, select, textarea, summary";

function onKey(view, event) {
  const origin = event.target;
  if (origin.matches("[data-enter]") && event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    return origin.form.requestSubmit();
  }
  if (origin.matches("textarea, select, input:not([type=range], [type=file])")) return;
  if (origin.closest("dialog, [popover]")) return;
  if (origin.matches("[type=range]") && !event.shiftKey) return;
  if (origin.dataset.region && ARROWS[event.key] && !event.shiftKey) {
    event.preventDefault();
    return nearestRegion(origin, ARROWS[event.key])?.focus();
  }
  const held = [(event.ctrlKey || event.metaKey) && "Control", event.altKey && "Alt", event.shiftKey && "Shift"];
  const name = [...held, event.key.length === 1 ? event.key.toUpperCase() : event.key].filter(Boolean).join("+");
  const target = [...view.root.querySelectorAll("[aria-keyshortcuts]")].find((element) =>
    element.getAttribute("aria-keyshortcuts").split(" ").includes(name),
  );
  if (!target) return;
  event.preventDefault();
  target.click();
}

function nearestRegion(from, [dx, dy]) {
  const centre = (e) => [e.offsetLeft + e.offsetWidth / 2, e.offsetTop + e.offsetHeight / 2];
  const [x, y] = centre(from);
  let best, least = Infinity;
  for (const region of from.parentNode.querySelectorAll("[data-region]")) {
    const [across, down] = centre(region);
    const ahead = (across - x) * dx + (down - y) * dy;
    const cost = ahead + 2 * Math.abs((across - x) * dy + (down - y) * dx);
    if (ahead > 1 && cost < least) [best, least] = [region, cost];
  }
  return best;
}

function listShortcuts(view, list) {
  const cell = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  list.replaceChildren();
  for (const element of view.root.querySelectorAll("[aria-keyshortcuts]")) {
    const keys = element.getAttribute("aria-keyshortcuts").split(" ")[0];
    const name = keys.split("+").map((key) => view.words[key] ?? key).join(" + ");
    list.append(cell("dt", name), cell("dd", element.getAttribute("aria-label") ?? element.textContent));
  }
}

// When the focused element goes or is used up, the keyboard carries on from the next thing to do.
function keepFocus(view, ancestors) {
  if (!ancestors.length || ancestors[0].isConnected) return;
  if (view.root.contains(document.activeElement)) return;
  const near = ancestors.find((element) => element.isConnected && element.querySelector(FOCUSABLE));
  const next = view.root.querySelector("[data-focus]") ?? view.root.querySelector(".region.target") ?? near?.querySelector(FOCUSABLE);
  (view.usingKeys && next ? next : view.root).focus({ preventScroll: !view.usingKeys });
}

// JupyterLab hears a key first, and heeds this attribute only on the very element that has the
// focus. Saving the notebook and running the cell stay its own.
function keepFromJupyter(view, event) {
  const { target, key, ctrlKey, metaKey, shiftKey } = event;
  if (!view.inNotebook || !view.root.contains(target)) return;
  const isJupyters = ctrlKey || metaKey ? key === "s" : shiftKey && key === "Enter" && !target.matches("textarea");
  target.toggleAttribute("data-lm-suppress-shortcuts", !isJupyters);
  // Nor does Enter submit a form there by itself.
  if (key !== "Enter" || isJupyters || !target.matches("form input")) return;
  event.preventDefault();
  target.form.requestSubmit();
}

// Only a page with the window to itself takes the focus unasked, or keys that are pressed outside it.
const isAlone = (view) => !view.inCell && document.querySelectorAll(".olympus").length === 1;
