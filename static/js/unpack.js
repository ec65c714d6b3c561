// The three biggest files travel as xz, which is a quarter smaller than gzip but slower to unpack.
// So the page unpacks them only on a first visit, and the service worker keeps them unpacked.

import { XzReadableStream } from "xz-decompress";

const UNPACKED = "X-Unpacked";

export const isUnpacked = (response) => response.headers.has(UNPACKED);

// Any other file is returned as it is.
export function unpacked(path, response) {
  if (!path.endsWith(".xz") || isUnpacked(response)) return response;
  const type = path.includes(".wasm") ? "application/wasm" : "application/octet-stream";
  // The package unpacks one file at a time, so none may wait for its reader.
  const eager = new TransformStream({}, {}, { highWaterMark: Infinity });
  return new Response(new XzReadableStream(response.body).pipeThrough(eager), { headers: { "Content-Type": type, [UNPACKED]: "yes" } });
}
