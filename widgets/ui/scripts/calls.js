// Sends the kernel the calls that elements are bound to with data-do.

const STRAY_MS = 300;

function send(view, element, entered = {}, buffers = [], field = null) {
  // What was typed comes before any click that follows it.
  flush(view);
  const part = element.closest("[data-part]")?.dataset.part;
  const about = element.matches(".region") ? element.closest(".board").dataset.about : element.dataset.about;
  if (!part || !element.dataset.do || (about && "settling" in view.root.dataset && !view.isRedoing)) return;
  const described = buffers.length ? null : describeCall(view, element, entered);
  ask(view, { part, do: element.dataset.do, about, ...entered }, buffers, described, field);
}

function flush(view) {
  const fields = [...view.unsent];
  view.unsent.clear();
  for (const field of fields) sendField(view, field);
  if (view.repeated) {
    const { element, times } = view.repeated;
    view.repeated = null;
    send(view, element, { times });
  }
}

// Presses that come while the kernel is busy go as one call, so only the last step is drawn.
function sendOrCount(view, element) {
  if (!view.waiting || !("repeats" in element.dataset)) return send(view, element);
  if (view.repeated?.element !== element) flush(view);
  view.repeated = { element, times: (view.repeated?.times ?? 0) + 1 };
}

function ask(view, message, buffers = [], described = null, field = null) {
  view.sentFields.push(field && { field, value: valueOf(field) });
  view.unanswered.push(described);
  view.root.dataset.waiting = ++view.waiting;
  view.model.send({ ...message, view: view.name }, undefined, buffers);
}

const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);

function sendField(view, field) {
  const form = field.closest("form");
  const entered = { value: valueOf(field), form: form && formValues(form) };
  send(view, field.dataset.do ? field : form, entered, [], field);
}

function formValues(form, submitter) {
  const values = {};
  // Several ticked boxes with one name arrive joined by commas.
  for (const [name, value] of new FormData(form, submitter)) {
    if (typeof value === "string") values[name] = name in values ? `${values[name]},${value}` : value;
  }
  return values;
}

// An act that follows another so soon, on a question that has only just appeared, is a stray.
function guardNewQuestion(view) {
  const about = [...view.page.querySelectorAll("[data-about]")].map((element) => element.dataset.about);
  const isNew = about.some((question) => !view.about.includes(question));
  const left = STRAY_MS - (performance.now() - view.actedAt);
  view.about = about;
  if (!isNew || left <= 0) return;
  view.root.dataset.settling = "";
  clearTimeout(view.settleTimer);
  view.settleTimer = setTimeout(() => delete view.root.dataset.settling, left);
}
