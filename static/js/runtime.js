// Starts PyScript, shows how far the download has got, and says so if the start fails.

import { spareIndexedDB } from "./indexeddb.js";

const PATIENCE = 20_000;
let watchdog;

export async function startRuntime() {
  document.querySelector("[data-retry]").addEventListener("click", retry);
  if (!isModern()) return fail("old");
  if (location.protocol === "file:" && !window.unpackGame) return fail("file");

  const build = JSON.parse(document.getElementById("build").textContent);
  addEventListener("unhandledrejection", () => fail("download"));
  addEventListener("py:done", () => fail("start"), true); // It fires even if main.py raised.
  stayAlert();
  spareIndexedDB();
  watchCompiler();
  await window.unpackGame?.();
  download(build.downloads);
  const { hooks } = await import(absolute(build.pyscript));
  hooks.worker.onBeforeRunAsync.clear(); // It would need eval, which the page's policy forbids.
}

const absolute = (path) => new URL(path, document.baseURI).href;

function isModern() {
  return window.WebAssembly?.instantiateStreaming && window.HTMLDialogElement && CSS.supports("selector(:has(a))");
}

// The first failure is the cause, and one after a good start is not this file's business.
function fail(reason) {
  if (document.body.dataset.state !== "loading") return;
  document.body.dataset.state = "failed";
  const notice = document.querySelector(".notice");
  notice.hidden = false;
  notice.querySelector("p").innerHTML = document.getElementById(`failure-${reason}`).innerHTML;
}

// After a stall the download goes on, and Python clears the message if it does start.
function stayAlert() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("stall"), PATIENCE);
}

async function retry() {
  try {
    // A release that mends the fault may be waiting.
    (await navigator.serviceWorker.getRegistration()).waiting.postMessage("now");
  } catch {
    // There is none.
  }
  location.reload();
}

// Pyodide hides a failure to compile its WebAssembly.
function watchCompiler() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      const { value, max } = document.getElementById("progress");
      fail(error instanceof WebAssembly.CompileError && value === max ? "old" : "download");
      throw error;
    });
}

// Fetches the big files all at once and counts their bytes. The runtime gets them when it asks.
function download(files) {
  const progress = document.getElementById("progress");
  progress.max = files.reduce((total, file) => total + file.size, 0);
  progress.value = 0;

  const browserFetch = window.fetch.bind(window);
  const started = new Map(files.map((file) => [absolute(file.askedAs), counted(file)]));
  window.fetch = (resource, options) => {
    const url = absolute(resource.url ?? resource);
    const response = started.get(url);
    return started.delete(url) ? response : browserFetch(resource, options);
  };

  async function counted({ path, size }) {
    const response = await browserFetch(absolute(path));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    count(response.clone().body.getReader(), size);
    const isMislabelled = path.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return isMislabelled ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  }

  async function count(reader, size) {
    for (let chunk; !(chunk = await reader.read()).done; size -= chunk.value.length) {
      progress.value += chunk.value.length;
      stayAlert();
    }
    if (size !== 0) fail("download");
  }
}
