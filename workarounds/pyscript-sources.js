// Before any script, PyScript runs code that writes its Python sources to the emulated disk.
// The game brings them compiled, so that code is left out.

export function skipWritingSources(hooks, writingCode) {
  hooks.main.onReady.add(({ interpreter }) => {
    const run = interpreter.runPythonAsync;
    interpreter.runPythonAsync = (code, ...options) => run(code.replace(writingCode, ""), ...options);
  });
}
