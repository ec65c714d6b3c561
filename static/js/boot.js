// What must work before Python has loaded: the language, the set-up form and the rules.

import { watchDialogs } from "./dialogs.js";
import { restoreForm } from "./form.js";
import { pickLanguage, watchLanguage } from "./language.js";
import { startRuntime } from "./runtime.js";

pickLanguage();
document.addEventListener("DOMContentLoaded", () => {
  watchLanguage();
  restoreForm();
  watchDialogs();
  startRuntime();
});
