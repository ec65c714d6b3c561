// Answers for the databases that PyScript opens at its start, as empty ones.

const PYSCRIPT_PREFIX = "IDBMap/";

function answered(result) {
  const request = { result };
  Promise.resolve().then(() => request.onsuccess?.({ target: request }));
  return request;
}

export function answerPyScriptsDatabases() {
  const emptyStore = { getAllKeys: () => answered([]), clear: () => answered() };
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

  let factory;
  try {
    factory = window.indexedDB;
  } catch {
    // Even looking is forbidden.
  }
  if (!factory) {
    factory = { open() { throw new Error("IndexedDB is blocked"); } };
    Object.defineProperty(window, "indexedDB", { value: factory });
  }
  const open = factory.open.bind(factory);
  factory.open = (name, ...rest) => (name.startsWith(PYSCRIPT_PREFIX) ? answered(emptyDatabase) : open(name, ...rest));
}
