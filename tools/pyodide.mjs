// Runs a script on the Python that the browser will use: node tools/pyodide.mjs SCRIPT [ARGUMENT...]
// The project is the working directory, and on the path with py/.
// PYODIDE_STDLIB may name a zip to use as the standard library.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// The page ships no source to point into, so its bytecode keeps lines but not columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: process.env.PYODIDE_STDLIB, env });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.FS.chdir("/project");
try {
  pyodide.runPython(`
import runpy, sys
sys.argv = ${JSON.stringify(process.argv.slice(2))}
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/py", "/project"]
runpy.run_path(sys.argv[0], run_name="__main__")`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
