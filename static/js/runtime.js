// Starts PyScript as early as possible, while the page is still being read and drawn.

import { download } from "./download.js";
import { fail, pageIsRead, stayAlert } from "./failure.js";
import { spareIndexedDB } from "./indexeddb.js";

export async function startRuntime() {
  if (!isModern()) return fail("old");
  if (location.protocol === "file:" && !window.unpackGame) return fail("file");

  addEventListener("unhandledrejection", () => fail("download"));
  addEventListener("py:done", () => fail("start"), true); // It fires even if main.py raised.
  stayAlert();
  spareIndexedDB();
  hideStackSwitching();
  if (window.unpackGame) await pageIsRead.then(window.unpackGame);

  const build = JSON.parse(document.getElementById("build").textContent);
  watchCompiler(download(build.downloads));
  const { hooks } = await import(new URL(build.pyscript, document.baseURI).href);
  hooks.worker.onBeforeRunAsync.clear(); // It would need eval, which the page's policy forbids.
  hooks.main.onReady.add(() => pageIsRead);
}

function isModern() {
  return window.WebAssembly?.instantiateStreaming && window.DecompressionStream && CSS.supports("selector(:has(a))");
}

// Where it finds this feature (JSPI), Pyodide runs every coroutine on a stack of its own. Chrome's
// heap profiler reads past the end of such a stack and kills the tab. The game never needs one.
function hideStackSwitching() {
  delete WebAssembly.Suspending;
}

// Pyodide hides a failure to compile its WebAssembly. If all of it arrived, the browser is to blame.
function watchCompiler(downloaded) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch(async (error) => {
      await downloaded;
      fail(error instanceof WebAssembly.CompileError ? "old" : "download");
      throw error;
    });
}
