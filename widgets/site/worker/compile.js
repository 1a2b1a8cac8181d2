// node compile.js PYODIDE SCRIPT [LIBRARIES]: runs the script's `main` on the working folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LIBRARIES, OWN } from "./unpack.js";

const [folder, script, libraries] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
// Where a browser will have it: Jinja finds a compiled template by its path.
pyodide.mountNodeFS(OWN, process.cwd());
if (libraries) pyodide.mountNodeFS(LIBRARIES, libraries);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  pyodide.globals.get("main")(OWN, libraries ? LIBRARIES : "");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
