// Brings a part up to date with Idiomorph, which keeps elements, and so focus and scroll.

const NAMING = ["id", "for", "list", "popovertarget", "data-copy", "aria-labelledby", "aria-describedby"];
const NAMED = NAMING.map((name) => `[${name}^=part]`).join();

function morph(view, target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  giveIds(view, target.dataset.part, template.content);
  const typed = new Map();
  Idiomorph.morph(target, template.content, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(now, next) {
        if (now.dataset?.part || now.matches?.("[data-stage], [data-sprites]") || now.isEqualNode(next)) return false;
        if (now.dataset?.widget) {
          now.dataset.widget = next.dataset.widget;
          return false;
        }
        if (now.dataset?.setting) return false;
        const isField = now.matches?.("input, select, textarea");
        if (isField && (now.beingEdited || given(now) === given(next))) typed.set(now, now.value);
      },
      beforeAttributeUpdated(name, element, change) {
        if (name === "style" && "fit" in element.dataset) return false;
        if (name === "aria-invalid" && element.isRefused) return false;
        if (name === "open" && change === "remove") return false;
        return !(["value", "checked", "selected"].includes(name) && typed.has(element));
      },
    },
  });
  // Options may have changed places, so a list's choice is kept by its value.
  for (const [field, value] of typed) {
    if (field.nodeName === "SELECT" && [...field.options].some((option) => option.value === value)) field.value = value;
  }
}

// Idiomorph knows an element by its id. A widget may be shown twice, so each view has its own ids.
function giveIds(view, part, content) {
  for (const element of content.querySelectorAll(NAMED)) {
    for (const name of NAMING) {
      const value = element.getAttribute(name);
      if (value?.startsWith("part")) element.setAttribute(name, `${view.name}-${value}`);
    }
  }
  for (const element of content.querySelectorAll(":is([data-key], [data-part]):not([id])")) {
    const { key, part: own } = element.dataset;
    const scope = element.parentElement?.closest("[id]")?.getAttribute("id") ?? `${view.name}-${part}`;
    element.setAttribute("id", own ? `${view.name}-${own}` : `${scope}/${encodeURIComponent(key)}`);
  }
}

// What the HTML says a field holds. What the user typed stays until this changes.
function given(field) {
  if (field.nodeName === "SELECT") return field.querySelector("[selected]")?.value;
  return ["checkbox", "radio"].includes(field.type) ? field.defaultChecked : field.defaultValue;
}
