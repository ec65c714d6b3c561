// The first trick that a newcomer can try while the game loads, and again from the rules.

import { recall, remember } from "./memory.js";

const LAST_STEP = 3;
const DOUBLE_TAP = 500; // Milliseconds.

export function watchGuide() {
  document.documentElement.toggleAttribute("data-guided", Boolean(recall("guided")));
  let lastStep = -Infinity;
  addEventListener("click", ({ target, detail, timeStamp }) => {
    const guide = target.closest("[data-guide]")?.closest(".guide");
    if (!guide || (detail && timeStamp - lastStep < DOUBLE_TAP)) return; // A key has no `detail`.
    lastStep = timeStamp;
    const step = (Number(guide.dataset.step) + 1) % (LAST_STEP + 1);
    guide.dataset.step = step;
    if (step === LAST_STEP) remember("guided", "yes");
  });
  addEventListener("submit", () => remember("guided", "yes"));
}
