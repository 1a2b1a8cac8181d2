// Changes the page to match new HTML, keeping elements, and so focus, scroll and typed text.

// Not `node.id` or `node.type`: on a form, those are its fields of that name.
const attribute = (node, name) => node.getAttribute?.(name) || undefined;
const keyOf = (node) => node.dataset?.part ?? node.dataset?.key ?? attribute(node, "id");
const alike = (a, b) =>
  a.nodeName === b.nodeName && keyOf(a) === keyOf(b) && attribute(a, "type") === attribute(b, "type");

function morph(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(target, template.content);
}

function morphChildren(target, source) {
  const wanted = [...source.childNodes];
  const keys = new Set(wanted.map(keyOf));
  const keyed = new Map();
  for (const child of [...target.childNodes]) {
    const key = keyOf(child);
    if (key === undefined) continue;
    if (keys.has(key)) keyed.set(key, child);
    else child.remove();
  }
  let cursor = target.firstChild;
  const dropCursor = () => {
    const next = cursor.nextSibling;
    cursor.remove();
    cursor = next;
  };
  for (const node of wanted) {
    const match = keyOf(node) === undefined ? cursor : keyed.get(keyOf(node));
    keyed.delete(keyOf(node));
    if (!match || !alike(match, node)) {
      target.insertBefore(node, cursor);
      if (match && match === cursor && keyOf(cursor) === undefined) dropCursor();
      continue;
    }
    // Moving an element would take its focus, so what stands in its way goes instead.
    while (cursor && cursor !== match && keyOf(cursor) === undefined) dropCursor();
    if (match === cursor) cursor = cursor.nextSibling;
    else target.insertBefore(match, cursor);
    morphNode(match, node);
  }
  while (cursor) dropCursor();
}

function morphNode(target, source) {
  if (target.nodeType !== Node.ELEMENT_NODE) {
    if (target.data !== source.data) target.data = source.data;
    return;
  }
  if (target.dataset.part || target.isEqualNode(source)) return;
  const before = givenValue(target);
  for (const { name } of [...target.attributes]) {
    if (name !== "open" && !source.hasAttribute(name)) target.removeAttribute(name);
  }
  for (const { name, value } of source.attributes) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
  if (!target.dataset.widget) morphChildren(target, source);
  const after = givenValue(target);
  if (after === before || target.beingEdited) return;
  target[typeof after === "boolean" ? "checked" : "value"] = after;
}

// What the HTML says a field holds. What the user typed stays until this changes.
function givenValue(field) {
  if (field.nodeName === "SELECT") return field.querySelector("[selected]")?.value;
  return ["checkbox", "radio"].includes(field.type) ? field.defaultChecked : field.defaultValue;
}
