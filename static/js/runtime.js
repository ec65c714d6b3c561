// Starts PyScript as early as possible, while the page is still being read and drawn.

import { disableWorkerHook } from "../../workarounds/eval.js";
import { answerPyScriptsDatabases } from "../../workarounds/indexeddb.js";
import { onCompileFailure } from "../../workarounds/instantiate.js";
import { hideStackSwitching } from "../../workarounds/jspi.js";
import { skipWritingSources } from "../../workarounds/pyscript-sources.js";
import { stopWatching } from "../../workarounds/watching.js";
import { download } from "./download.js";
import { fail, pageIsRead, stayAlert } from "./failure.js";

export async function startRuntime() {
  if (!isModern()) return fail("old");
  if (!runsWebAssembly()) return fail("off");
  if (location.protocol === "file:" && !window.unpackGame) return fail("file");

  addEventListener("unhandledrejection", () => fail("download"));
  addEventListener("py:done", () => fail("start"), true); // It fires even if main.py raised.
  addEventListener("py:done", markStarted, true);
  stayAlert();
  answerPyScriptsDatabases();
  hideStackSwitching();
  if (window.unpackGame) await pageIsRead.then(window.unpackGame);

  const build = JSON.parse(document.getElementById("build").textContent);
  const downloaded = download(build.downloads);
  // If all of the WebAssembly arrived and it still can't be compiled, the browser is to blame.
  onCompileFailure((error) => downloaded.then(() => fail(error instanceof WebAssembly.CompileError ? "old" : "download")));
  stopWatching();
  const { hooks, stdlib } = await import(new URL(build.pyscript, document.baseURI).href);
  disableWorkerHook(hooks);
  skipWritingSources(hooks, stdlib);
  hooks.main.onReady.add(() => pageIsRead);
}

// Once the first frame is painted, the styles may fetch the court pictures and the bots' faces.
function markStarted() {
  requestAnimationFrame(() => setTimeout(() => document.body.toggleAttribute("data-started", true)));
}

// The game needs Safari 16.4, Chrome 112 or Firefox 121. Each test is for the last thing that one
// of them gained, in that order.
function isModern() {
  return window.DecompressionStream && readsSubmitter() && CSS.supports("selector(:has(a))");
}

function readsSubmitter() {
  const form = document.createElement("form");
  form.innerHTML = '<button name="pressed"></button>';
  return new FormData(form, form.firstChild).has("pressed");
}

// Every browser that modern has WebAssembly, so if an empty module fails, it has been switched off.
function runsWebAssembly() {
  try {
    return new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    return false;
  }
}
