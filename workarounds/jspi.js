// Hides WebAssembly stack switching (JSPI), which Pyodide would use for every coroutine.

export function hideStackSwitching() {
  delete WebAssembly.Suspending;
}
