// In the one-file game: unpacks the files held in the page, and answers every request from them.

const SCRIPT = "text/javascript";

async function inflate(base64, type) {
  const packed = await fetch(`data:application/gzip;base64,${base64}`);
  const bytes = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Blob([bytes], { type });
}

window.unpackGame = async () => {
  const files = new Map();
  const imports = {};
  for (const holder of document.querySelectorAll("[data-packed]")) {
    const url = new URL(holder.dataset.packed, document.baseURI).href;
    const type = url.endsWith(".js") ? SCRIPT : "";
    files.set(url, await inflate(holder.textContent, type));
    holder.remove();
    if (type === SCRIPT) {
      // A module at a blob: address has no folder, so its neighbours are named in full.
      const source = (await files.get(url).text()).replace(/"(\.\/[\w-]+\.js)"/g, (_, name) => JSON.stringify(new URL(name, url)));
      imports[url] = URL.createObjectURL(new Blob([source], { type }));
    }
  }
  const importMap = Object.assign(document.createElement("script"), { type: "importmap" });
  importMap.textContent = JSON.stringify({ imports });
  document.head.append(importMap);

  window.fetch = async (resource) => {
    const file = files.get(new URL(resource.url ?? resource, document.baseURI).href);
    return new Response(file, { status: file ? 200 : 404 });
  };
};
