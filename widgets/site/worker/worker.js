// Python, for as long as the tab is open. widgets/site/kernel.py answers each message of the page.
import { Keeping } from "./keeping.js";
import { LIBRARIES, OWN, unpack } from "./unpack.js";

const packs = new Map();
let started;
let isStarted = false;
let queue = Promise.resolve();

onmessage = ({ data: message }) => {
  if (message.kind === "start") started = start(message);
  else if (message.kind === "pack") packNamed(message.name).arrive(message.bytes);
  else queue = queue.then(async () => (await started)(message)).catch(fail);
};

// Some of Pyodide's start is in promises that nothing waits for.
onunhandledrejection = ({ reason }) => isStarted || fail(reason);

function fail(error) {
  postMessage({ kind: "failed", cause: String(error) });
}

/** The page fetches the packs of a start, since this thread is often too busy to. */
function packNamed(name) {
  if (!packs.has(name)) {
    const waiting = {};
    waiting.bytes = new Promise((resolve) => (waiting.arrive = resolve));
    packs.set(name, waiting);
  }
  return packs.get(name);
}

async function start({ base, files, keeps, withoutGc }) {
  const addressOf = (name) => base + files[name];
  const gunzipped = async (name, type) => {
    const plain = new Blob([await packNamed(name).bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(plain, { headers: { "Content-Type": type } });
  };
  const script = fetch(addressOf("starting.txt")).then((answer) => answer.text());
  // tutor/site/pyodide_patches.py has Pyodide read these.
  Object.assign(globalThis, { olympusPyodide: { wasm: gunzipped("wasm.bin", "application/wasm"), withoutGc } });
  const [{ loadPyodide }, module] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(name))));
  const pyodide = await loadPyodide({
    createPyodideModule: module.default,
    stdLibURL: URL.createObjectURL(await (await gunzipped("standard.bin", "application/zip")).blob()),
    env: { OLYMPUS_TUTOR_HOME: `${OWN}/home`, PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  const install = (bytes) => {
    const plain = pyodide.pyimport("lzma").decompress(pyodide.toPy(bytes));
    unpack(pyodide.FS, plain.toJs());
    plain.destroy();
  };
  pyodide.pyimport("sys").path.unshift(OWN, LIBRARIES);
  install(await packNamed("libraries.bin").bytes);
  pyodide.runPython(await script);
  pyodide.globals.get("import_libraries")();
  for (const name of ["pydantic.bin", "tutor.bin"]) install(await packNamed(name).bytes);
  // What the other apps need comes while the first one is being read.
  const fetchedEarly = {};
  fetch(addressOf("apps.bin")).then(async (answer) => (fetchedEarly["apps.bin"] = answer.ok && (await answer.arrayBuffer())), () => {});
  const installLater = (name) => install(fetchedEarly[name] || fetchNow(addressOf(name)).response);
  const kernel = pyodide.globals.get("start")(`${OWN}/later.json`, installLater, watchClicks);
  const keeping = new Keeping(keeps, pyodide.FS, `${OWN}/home/tutor.sqlite`, () => kernel.reopen_store());
  isStarted = true;
  return async ({ buffers = [], ...message }) => {
    let answer;
    const isKept = await keeping.around(() => {
      const made = kernel.answer(JSON.stringify(message), buffers);
      answer = made.toJs({ create_pyproxies: false });
      made.destroy();
    });
    const [json, ...parts] = answer;
    postMessage({ kind: "answer", visit: message.visit, isKept, hasWork: keeping.hasWork, json, buffers: parts });
  };
}

/** For Python, which cannot wait for a promise. */
function fetchNow(address) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", address, false);
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  return request;
}

/** Gives a function that says whether the page has been clicked since, even while Python is busy.
 *  No message gets through then, so the page revokes an address, and we see that it is gone. */
function watchClicks() {
  const address = URL.createObjectURL(new Blob());
  postMessage({ kind: "thinking", address });
  return () => {
    try {
      return !fetchNow(address);
    } catch {
      return true;
    }
  };
}
