// Keeps the page joined to its kernel, and says so in plain words when it is not.
// It is served with widgets.js joined to its front.

const app = document.getElementById("app");
const notice = document.getElementById("notice");
const { base, kernel, widgets } = app.dataset;
// A connection that has died without a word, as after a sleep, shows only by not answering.
const QUIET_MS = 5000;
const ANSWER_MS = 10000;
let manager = null;
let leaving = false;
let partedAt = -Infinity;

/** Jupyter's binary framing: a count, the offsets, then the channel and the message's parts. */
function pack(kind, content, buffers = [], metadata = {}) {
  const texts = ["shell", ...[{ msg_type: kind }, {}, metadata, content].map((part) => JSON.stringify(part))];
  const parts = [
    ...texts.map((text) => new TextEncoder().encode(text)),
    ...buffers.map((part) => new Uint8Array(part.buffer ?? part, part.byteOffset ?? 0, part.byteLength)),
  ];
  const offsets = [8 * (parts.length + 2)];
  for (const part of parts) offsets.push(offsets.at(-1) + part.length);
  const bytes = new Uint8Array(offsets.at(-1));
  const numbers = new DataView(bytes.buffer);
  [offsets.length, ...offsets].forEach((value, index) => numbers.setUint32(8 * index, value, true));
  parts.forEach((part, index) => bytes.set(part, offsets[index]));
  return bytes;
}

function unpack(frame) {
  const number = (index) => new DataView(frame).getUint32(8 * index, true);
  const parts = [];
  for (let at = 1; at < number(0); at++) parts.push(frame.slice(number(at), number(at + 1)));
  const json = (part) => JSON.parse(new TextDecoder().decode(part));
  const buffers = parts.slice(5).map((part) => new DataView(part));
  return { kind: json(parts[1]).msg_type, content: json(parts[4]), buffers };
}

function tell(which) {
  const [title, text] = document.getElementById(`notice-${which}`).content.children;
  [notice.children[0].textContent, notice.children[1].textContent] = [title.textContent, text.textContent];
  notice.querySelector("button").hidden = which !== "stopped";
  if (!notice.open) notice.showModal();
  if (which === "stopped") notice.querySelector("button").focus();
}

async function show({ states, buffer_paths }, buffers, send) {
  manager?.close();
  manager = new WidgetManager(send);
  putBuffers(states, buffer_paths, buffers);
  for (const [id, { state }] of Object.entries(states)) manager.open(id, state);
  notice.close();
  app.replaceChildren();
  for (const id of widgets.split(" ").filter(Boolean)) {
    const model = await manager.get_model(id);
    app.append((await manager.create_view(model)).el);
  }
}

function connect() {
  const address = new URL(`${base}api/kernels/${kernel}/channels`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address, "v1.kernel.websocket.jupyter.org");
  const control = `control-${Math.random()}`;
  const post = (...message) => socket.readyState === WebSocket.OPEN && socket.send(pack(...message));
  const send = (id, data, buffers) => post("comm_msg", { comm_id: id, data }, buffers);
  let shown = false;
  let watch = null;

  function drop() {
    clearTimeout(watch);
    socket.onclose = socket.onmessage = null;
    socket.close();
    // A page that is being left loses its kernel first. It says so only if it is still here later.
    if (!leaving) setTimeout(recover, Math.max(0, partedAt + ANSWER_MS - performance.now()));
  }

  function heard() {
    clearTimeout(watch);
    watch = setTimeout(() => {
      post("ping", {});
      watch = setTimeout(drop, ANSWER_MS);
    }, QUIET_MS);
  }

  socket.binaryType = "arraybuffer";
  socket.onclose = drop;
  socket.onopen = () => {
    heard();
    const opening = { comm_id: control, target_name: "jupyter.widget.control", data: {} };
    post("comm_open", opening, [], { version: "1.0.0" });
    send(control, { method: "request_states" });
  };
  socket.onmessage = ({ data: frame }) => {
    heard();
    if (!frame.byteLength) return;
    const { kind, content, buffers } = unpack(frame);
    if (content.comm_id === control) {
      shown = true;
      show(content.data, buffers, send);
    } else if (shown) {
      manager.receive(kind, content, buffers);
    }
  };
}

async function recover() {
  tell("lost");
  try {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ANSWER_MS);
    const options = { redirect: "manual", signal: patience.signal };
    const answer = await fetch(`${base}api/kernels/${kernel}`, options);
    if (answer.status >= 500) throw new Error("A proxy answered for the server.");
    if (answer.ok && (await answer.json()).alive) setTimeout(connect, 300);
    else tell("stopped");
  } catch {
    setTimeout(recover, 1500);
  }
}

/** The next page is asked for before this one is hidden. This lets it have the same kernel. */
function part() {
  partedAt = performance.now();
  document.cookie = `olympus-leaving=${kernel}; path=${base}; max-age=3; samesite=strict`;
}

// An iPad has no "beforeunload", so links and the app's own event tell of it too.
addEventListener("beforeunload", part);
addEventListener("olympus-leave", part);
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [download], [href^='#'])");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (isPlain && link?.href.startsWith(`${location.origin}${base}voila/render/`)) part();
});
notice.addEventListener("cancel", (event) => event.preventDefault());
notice.querySelector("button").addEventListener("click", () => location.reload());
addEventListener("pagehide", () => {
  leaving = true;
  const form = new FormData(document.getElementById("post-form"));
  navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, new URLSearchParams(form));
});
// The browser's Back button may bring back a page whose kernel has gone.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// By then the widget libraries, which come after this script, have run.
addEventListener("DOMContentLoaded", connect);
