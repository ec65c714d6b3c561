// Drops PyScript's hook for workers, which it builds with eval even where there is no worker.

export function disableWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}
