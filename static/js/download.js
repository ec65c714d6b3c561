// Fetches the big files all at once and counts their bytes. The runtime gets them when it asks.

import { answerFrom } from "../../workarounds/fetch.js";
import { fail, pageIsRead, stayAlert } from "./failure.js";
import { isUnpacked, unpacked } from "./unpack.js";

const absolute = (path) => new URL(path, document.baseURI).href;

// Resolves when every file has arrived.
export function download(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const showProgress = () => document.getElementById("progress")?.setAttribute("value", received / total);
  pageIsRead.then(showProgress);

  function advance(bytes) {
    received += bytes;
    showProgress();
    stayAlert();
  }

  async function count(response, size) {
    if (response.status === 404) return fail("gone");
    if (isUnpacked(response)) return advance(size); // The service worker has checked it.
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; size -= chunk.value.length) advance(chunk.value.length);
    if (!response.ok || size !== 0) fail("download");
  }

  // The files are unpacked in the order of the list, which has the biggest last.
  const started = new Map();
  let unpacking;
  const counts = files.map(({ path, askedAs, size }) => {
    const arrival = fetch(absolute(path));
    const counting = arrival.then((response) => count(response, size));
    unpacking = Promise.all([arrival, unpacking]).then(([response]) => unpacked(path, response));
    started.set(absolute(askedAs), unpacking);
    return counting;
  });
  answerFrom(started);
  return Promise.all(counts);
}
