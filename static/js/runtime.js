// Starts PyScript.

export async function startRuntime() {
  const runtime = JSON.parse(document.getElementById("runtime").textContent);
  await import(new URL(runtime.pyscript, document.baseURI));
}
