// Starts Python in a worker, and carries messages between it and the page.

const SLOW_START_MS = 90_000;
let python = null;
let thinking = null;

// An iPad says that it is a Mac, and a worker cannot ask about the touch screen.
const isIos = /iPad|iPhone|iPod/.test(navigator.userAgent) || (/Mac/.test(navigator.platform) && navigator.maxTouchPoints > 1);

function startPython() {
  // A start that never ended may have crashed its page. The next takes the slower, safer way.
  const failedStarts = Number(noted("failed-starts"));
  const withoutGc = isIos || failedStarts > 0;
  const worker = new Worker(base + site.files["worker.js"], { type: "module" });
  let handled = Promise.all(["widgets", "anywidget", "ipycanvas"].map(loadScript));
  // Python may fail before the downloads end. Only their end tells whether the network is to blame.
  const fail = async (cause) => {
    console.error(cause);
    worker.hasFailed = true;
    const hasAll = await downloads.then(() => true, () => false);
    warn(hasAll && !worker.isReady ? "unable" : "stopped");
  };
  const noteDownloaded = () => {
    noted("failed-starts", failedStarts + 1);
    setTimeout(() => worker.isReady || warn("unable"), SLOW_START_MS);
  };
  worker.onerror = (event) => fail(event.message ?? "The worker did not load.");
  worker.onmessage = ({ data: message }) => {
    if (message.kind === "thinking") thinking = message.address;
    else if (message.kind === "failed") fail(message.cause);
    else handled = handled.then(() => hear(message)).catch(fail);
  };
  const keeps = !isHosted && `olympus-tutor ${new URL(base).pathname}`;
  worker.postMessage({ kind: "start", base, files: site.files, keeps, withoutGc });
  const downloads = fetchPacks(worker).then(noteDownloaded);
  downloads.catch(fail);
  // To leave the page is no failure.
  addEventListener("pagehide", () => worker.isReady || worker.hasFailed || noted("failed-starts", failedStarts));
  return worker;
}

/** One after another, so that Python is starting while the rest still comes. */
async function fetchPacks(worker) {
  let fetched = 0;
  for (const name of site.packs) {
    const answer = await fetch(base + site.files[name]);
    if (!answer.ok) throw new Error(`${name}: ${answer.status}`);
    const counting = new TransformStream({
      transform(chunk, onward) {
        showProgress((fetched += chunk.length) / site.size);
        onward.enqueue(chunk);
      },
    });
    const bytes = await new Response(answer.body.pipeThrough(counting)).arrayBuffer();
    worker.postMessage({ kind: "pack", name, bytes }, [bytes]);
  }
}

/** After two starts that crashed their page, a third would only do the same. */
function hasGivenUp() {
  if (python || Number(noted("failed-starts")) < 2) return false;
  noted("failed-starts", 1);
  warn("unable");
  return true;
}

// When all has come, Python still needs a while, and a full bar would look stuck.
function showProgress(share) {
  document.getElementById("starting")?.[share < 1 ? "setAttribute" : "removeAttribute"]("value", share);
}

function loadScript(name) {
  const script = Object.assign(document.createElement("script"), { src: base + site.files[`${name}.js`], async: false });
  script.dataset.library = name;
  document.head.append(script);
  return new Promise((resolve, reject) => Object.assign(script, { onload: resolve, onerror: reject }));
}

function tell(message, mine = visit) {
  if (mine === visit) python.postMessage({ ...message, visit: mine.number });
}

async function hear({ visit: number, isKept, hasWork, json, buffers }) {
  const mine = visit;
  if (!python.isReady) {
    noted("failed-starts", 0);
    document.getElementById("site-unable").close();
    workOffline();
  }
  python.isReady = true;
  if (number !== mine.number) return;
  const { messages, widgets, html, part, download: file } = JSON.parse(json);
  mine.manager ??= new WidgetManager((id, data, buffers) => tell({ kind: "widget", id, data, buffers }, mine));
  for (const [kind, content, count] of messages) {
    const views = buffers.splice(0, count).map((part) => new DataView(part.buffer, part.byteOffset, part.byteLength));
    mine.manager.receive(kind, content, views);
  }
  if (widgets || html) {
    const page = await mine.file;
    if (part) {
      if (page) await show(mine, page);
      if (mine === visit) document.querySelector(part).replaceWith(parse(html).querySelector(part));
    } else {
      await show(mine, parse(html), widgets);
    }
  }
  if (file) download(file);
  if (isKept && hasWork) offerToSave();
  if (!isKept && !mine.isWarned) warn("unsaved");
  mine.isWarned = !isKept;
}

function workOffline() {
  // Browsers allow this over HTTPS only, and some not in a private window.
  if (site.files["offline.js"]) navigator.serviceWorker?.register(base + site.files["offline.js"]).catch(() => {});
}

for (const kind of ["click", "keydown", "popstate"]) {
  addEventListener(kind, () => thinking && (thinking = URL.revokeObjectURL(thinking)), { capture: true });
}
