// As much of @jupyter-widgets/base as ipycanvas and anywidget use. With it their own bundles run
// unchanged, without the megabytes of JupyterLab that a stock Voila page loads.
"use strict";

class Emitter {
  #listeners = [];

  on(names, callback, context) {
    for (const name of names.split(" ")) this.#listeners.push({ name, callback, context });
  }

  once(name, callback, context) {
    const wrapper = (...values) => {
      this.off(name, wrapper);
      callback.apply(context, values);
    };
    this.on(name, wrapper, context);
  }

  off(name, callback, context) {
    const matches = (listener) =>
      (!name || listener.name === name) &&
      (!callback || listener.callback === callback) &&
      (!context || listener.context === context);
    this.#listeners = this.#listeners.filter((listener) => !matches(listener));
  }

  trigger(name, ...values) {
    for (const listener of this.#listeners.filter((listener) => listener.name === name)) {
      listener.callback.apply(listener.context ?? this, values);
    }
  }
}

class WidgetModel extends Emitter {
  static serializers = {};
  views = {};
  #unsaved = {};
  #changed = {};
  #updating = Promise.resolve();

  constructor(attributes, options) {
    super();
    this.attributes = { ...this.defaults(), ...attributes };
    this.model_id = options.model_id;
    this.widget_manager = options.widget_manager;
    this.initialize(attributes, options);
  }

  static async deserialize(state, manager) {
    for (const [key, value] of Object.entries(state)) {
      const convert = this.serializers[key]?.deserialize;
      if (convert) state[key] = await convert(value, manager);
    }
    return state;
  }

  defaults() {
    return {};
  }

  initialize() {}

  get(key) {
    return this.attributes[key];
  }

  set(key, value) {
    this.#unsaved[key] = value;
    this.#apply({ [key]: value });
  }

  save_changes() {
    const state = this.#unsaved;
    this.#unsaved = {};
    if (Object.keys(state).length) {
      this.widget_manager.send(this.model_id, { method: "update", state, buffer_paths: [] });
    }
  }

  send(content, callbacks, buffers) {
    this.widget_manager.send(this.model_id, { method: "custom", content }, buffers);
  }

  on_some_change(keys, callback, context) {
    this.on("change", () => keys.some((key) => key in this.#changed) && callback.call(context));
  }

  _handle_comm_msg({ data, buffers }) {
    const handle = async () => {
      if (data.method === "custom") this.trigger("msg:custom", data.content, buffers);
      if (data.method !== "update") return;
      putBuffers(data.state, data.buffer_paths, buffers);
      this.#apply(await this.constructor.deserialize(data.state, this.widget_manager));
    };
    this.#updating = this.#updating.then(handle).catch(reportError);
  }

  close() {
    for (const view of Object.values(this.views)) view.then((shown) => shown.remove());
    this.trigger("destroy");
    this.off();
  }

  #apply(state) {
    const changed = Object.entries(state).filter(([key, value]) => this.get(key) !== value);
    Object.assign(this.attributes, state);
    for (const [key, value] of changed) this.trigger(`change:${key}`, this, value);
    this.#changed = Object.fromEntries(changed);
    if (changed.length) this.trigger("change", this);
  }
}

class DOMWidgetModel extends WidgetModel {
  static serializers = { layout: { deserialize: unpack_models } };
}

class DOMWidgetView extends Emitter {
  static #count = 0;
  cid = `view${DOMWidgetView.#count++}`;

  constructor(model) {
    super();
    this.model = model;
    this.el = document.createElement(this.tagName ?? "div");
    this.$el = { empty: () => this.el.replaceChildren() };
    this.el.classList.add(...(model.get("_dom_classes") ?? []));
    const layout = model.get("layout");
    const arrange = () => {
      for (const [key, value] of Object.entries(layout?.attributes ?? {})) {
        if (!key.startsWith("_")) this.el.style.setProperty(key.replaceAll("_", "-"), value);
      }
    };
    layout?.on("change", arrange, this);
    arrange();
  }

  remove() {
    this.el.remove();
    this.model.off(null, null, this);
    this.model.get("layout")?.off(null, null, this);
    delete this.model.views[this.cid];
  }
}

async function unpack_models(value, manager) {
  if (Array.isArray(value)) return Promise.all(value.map((item) => unpack_models(item, manager)));
  return value?.startsWith?.("IPY_MODEL_") ? manager.get_model(value.slice(10)) : value;
}

function putBuffers(state, paths = [], buffers = []) {
  paths.forEach((path, index) => {
    path.slice(0, -1).reduce((inner, key) => inner[key], state)[path.at(-1)] = buffers[index];
  });
}

const libraries = {};

function define(needs, factory) {
  const base = { WidgetModel, DOMWidgetModel, DOMWidgetView, unpack_models };
  libraries[document.currentScript.dataset.library] = factory(base);
}

/** The widgets of one connection to a kernel. `send(id, data, buffers)` reaches the kernel. */
class WidgetManager {
  #models = new Map();

  constructor(send) {
    this.send = send;
  }

  async get_model(id) {
    if (!this.#models.has(id)) throw new Error(`There is no widget ${id}.`);
    return this.#models.get(id);
  }

  async create_view(model) {
    const view = new libraries[model.get("_view_module")][model.get("_view_name")](model);
    model.views[view.cid] = Promise.resolve(view);
    await view.render();
    return view;
  }

  open(id, state) {
    const Model = libraries[state._model_module]?.[state._model_name] ?? WidgetModel;
    // Built a moment later, as it may refer to widgets that come after it in the same batch.
    const model = Promise.resolve()
      .then(() => Model.deserialize(state, this))
      .then((attributes) => new Model(attributes, { model_id: id, widget_manager: this }));
    this.#models.set(id, model);
  }

  receive(kind, { comm_id: id, data }, buffers) {
    if (kind === "comm_open" && data.state) {
      putBuffers(data.state, data.buffer_paths, buffers);
      this.open(id, data.state);
    } else if (kind === "comm_msg") {
      this.#models.get(id)?.then((model) => model._handle_comm_msg({ data, buffers }));
    } else if (kind === "comm_close") {
      this.#models.get(id)?.then((model) => model.close());
      this.#models.delete(id);
    }
  }

  close() {
    for (const id of this.#models.keys()) this.receive("comm_close", { comm_id: id });
  }
}
