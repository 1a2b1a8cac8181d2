// Python, for as long as the tab is open. widgets/site/kernel.py answers each message of the page.
import { Keeping } from "./keeping.js";
import { LIBRARIES, OWN, unpack } from "./unpack.js";

const GZIP_FORMAT = 31;
let started;
let fetched = 0;
let queue = Promise.resolve();

onmessage = ({ data: message }) => {
  if (message.kind === "start") started = start(message);
  else queue = queue.then(async () => (await started)(message)).catch(fail);
};

function fail(error) {
  postMessage({ kind: "failed", cause: String(error) });
}

async function start({ base, files, size, keeps, withoutGc }) {
  const addressOf = (name) => base + files[name];
  // One after another, so that Pyodide is starting while the rest still comes.
  let before = Promise.resolve();
  const [wasm, standard, ...packs] = ["wasm.bin", "standard.bin", "libraries.bin", "tutor.bin"].map(
    (name) => (before = before.then(() => fetchGzipped(addressOf(name), size))),
  );
  before.then(() => postMessage({ kind: "downloaded" }), fail);
  const script = fetch(addressOf("starting.py")).then((answer) => answer.text());
  // tutor/site/pyodide_patches.py has Pyodide read these.
  const headers = { "Content-Type": "application/wasm" };
  Object.assign(globalThis, { olympusPyodide: { wasm: wasm.then((bytes) => new Response(bytes, { headers })), withoutGc } });
  const [{ loadPyodide }, module] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(name))));
  const pyodide = await loadPyodide({
    createPyodideModule: module.default,
    stdLibURL: URL.createObjectURL(new Blob([await standard])),
    env: { OLYMPUS_TUTOR_HOME: `${OWN}/home`, PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  for (const pack of packs) unpack(pyodide.FS, await pack);
  pyodide.pyimport("sys").path.unshift(OWN, LIBRARIES);
  // What the other apps need comes while the first one is being read.
  const fetchedEarly = {};
  fetchGzipped(addressOf("apps.bin")).then((bytes) => (fetchedEarly["apps.bin"] = bytes), () => {});
  const gunzip = (bytes) => pyodide.pyimport("zlib").decompress(pyodide.toPy(bytes), GZIP_FORMAT).toJs();
  const unpackLater = (name) => unpack(pyodide.FS, fetchedEarly[name] ?? gunzip(fetchNow(addressOf(name)).response));
  pyodide.runPython(await script);
  const kernel = pyodide.globals.get("start")(`${OWN}/later.json`, unpackLater, watchClicks);
  const keeping = new Keeping(keeps, pyodide.FS, `${OWN}/home/tutor.sqlite`, () => kernel.reopen_store());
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

/** With the size of all that a start needs, it tells the page how much has come. */
async function fetchGzipped(address, sizeOfAll) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
  const counting = new TransformStream({
    transform(chunk, onward) {
      fetched += chunk.length;
      if (sizeOfAll) postMessage({ kind: "progress", share: fetched / sizeOfAll });
      onward.enqueue(chunk);
    },
  });
  const plain = answer.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain).arrayBuffer();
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
