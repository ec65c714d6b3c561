// WebKit lets audio start only inside a tap, and the first tap may come before Python has loaded.
// A phone call stops the audio, so any later tap starts it again.

import { recall } from "./memory.js";

export function watchAudio() {
  for (const kind of ["touchend", "click", "keydown"]) addEventListener(kind, start);
}

function start({ isTrusted }) {
  if (!isTrusted || recall("sound") === "off" || !window.AudioContext) return;
  window.gameAudio ??= new AudioContext();
  if (gameAudio.state !== "running") gameAudio.resume().catch(() => {}); // The game then stays silent.
}
