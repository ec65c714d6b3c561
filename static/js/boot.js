// What must work without Python: the language, the first screen, the set-up, the guide, the rules, the audio's start and drags.

import { createStore, delMany, entries, getMany, keys, setMany } from "idb-keyval";

import { watchAudio } from "./audio.js";
import { watchDialogs } from "./dialogs.js";
import { watchDrags } from "./drag.js";
import { pageIsRead } from "./failure.js";
import { restoreForm } from "./form.js";
import { watchGuide } from "./guide.js";
import { pickLanguage, watchLanguage } from "./language.js";
import { startRuntime } from "./runtime.js";
import { knowRegular, watchViews } from "./views.js";

window.idbKeyval = { createStore, delMany, entries, getMany, keys, setMany }; // For Python's archive.

pickLanguage();
knowRegular();
if (IS_RELEASE) startRuntime(); // The build defines it. In development, PyScript starts by itself.
pageIsRead.then(() => {
  watchLanguage();
  watchViews();
  restoreForm();
  watchDialogs();
  watchGuide();
  watchAudio();
  watchDrags();
});
