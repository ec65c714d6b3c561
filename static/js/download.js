// Fetches the big files all at once and counts their bytes. The runtime gets them when it asks.

import { answerFrom } from "../../workarounds/fetch.js";
import { fail, pageIsRead, stayAlert } from "./failure.js";

const WASM = "application/wasm";
const absolute = (path) => new URL(path, document.baseURI).href;

// Resolves when every file has arrived.
export function download(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const showProgress = () => document.getElementById("progress")?.setAttribute("value", received / total);
  pageIsRead.then(showProgress);

  async function count(response, size) {
    if (response.status === 404) return fail("gone");
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; size -= chunk.value.length) {
      received += chunk.value.length;
      showProgress();
      stayAlert();
    }
    if (!response.ok || size !== 0) fail("download");
  }

  const started = new Map();
  const counts = files.map(({ path, askedAs, size }) => {
    const arrival = fetch(absolute(path));
    const counting = arrival.then((response) => count(response.clone(), size));
    started.set(absolute(askedAs), arrival.then((response) => asExpected(path, response)));
    return counting;
  });
  answerFrom(started);
  return Promise.all(counts);
}

function asExpected(path, response) {
  if (path.endsWith(".pack")) return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const isMislabelled = path.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
  return isMislabelled ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
}
