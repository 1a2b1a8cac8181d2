// Python, for as long as the tab is open. widgets/site/kernel.py answers each message of the page.
import { Keeping } from "./keeping.js";
import { LIBRARIES, OWN, unpack } from "./unpack.js";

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

async function start({ base, files, size, keeps }) {
  const names = ["wasm.bin", "standard.bin", "libraries.bin", "tutor.bin"];
  const [wasm, standard, ...packs] = names.map((name) => fetchSqueezed(base + files[name], size));
  // Pyodide has no setting for where its WebAssembly is.
  const fetchAny = fetch;
  self.fetch = (address, options) => (`${address}`.endsWith(".wasm") ? wasm : fetchAny(address, options));
  const [{ loadPyodide }, module] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((it) => import(base + files[it])));
  const pyodide = await loadPyodide({
    createPyodideModule: module.default,
    stdLibURL: URL.createObjectURL(await (await standard).blob()),
    env: { OLYMPUS_TUTOR_HOME: `${OWN}/home`, PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  for (const folder of [LIBRARIES, OWN]) unpack(pyodide.FS, folder, await (await packs.shift()).arrayBuffer());
  pyodide.pyimport("sys").path.unshift(OWN, LIBRARIES);
  const fetchLater = () => fetchNow(base + files["later.bin"]).response;
  const kernel = pyodide.pyimport("tutor.site.starting").start(LIBRARIES, fetchLater, watchClicks);
  const keeping = new Keeping(keeps, pyodide.FS, `${OWN}/home/tutor.sqlite`, () => kernel.reopen_store());
  return async ({ buffers = [], ...message }) => {
    let answer;
    const isKept = await keeping.around(() => {
      const made = kernel.answer(JSON.stringify(message), buffers);
      answer = made.toJs({ create_pyproxies: false });
      made.destroy();
    });
    const [json, ...parts] = answer;
    postMessage({ kind: "answer", visit: message.visit, isKept, json, buffers: parts });
  };
}

/** Reads it to its end at once, so that the downloads go on while Python starts. */
async function fetchSqueezed(address, sizeOfAll) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
  const counting = new TransformStream({
    transform(chunk, onward) {
      fetched += chunk.length;
      postMessage({ kind: "progress", share: fetched / sizeOfAll });
      onward.enqueue(chunk);
    },
  });
  const plain = answer.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return new Response(await new Response(plain).arrayBuffer(), { headers });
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
