// Reports a failure to compile the runtime's WebAssembly, which Pyodide keeps to itself.

export function onCompileFailure(report) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch(async (error) => {
      await report(error);
      throw error;
    });
}
