// The first trick that a newcomer can try while the game loads, and again from the rules.

import { recall, remember } from "./memory.js";

const LAST_STEP = 3;

export function watchGuide() {
  document.documentElement.toggleAttribute("data-guided", Boolean(recall("guided")));
  addEventListener("click", ({ target }) => {
    const guide = target.closest("[data-guide]")?.closest(".guide");
    if (!guide) return;
    const step = (Number(guide.dataset.step) + 1) % (LAST_STEP + 1);
    guide.dataset.step = step;
    if (step === LAST_STEP) remember("guided", "yes");
  });
  addEventListener("submit", () => remember("guided", "yes"));
}
