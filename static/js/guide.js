// The first trick that a newcomer plays while the game loads. The rules and an invitation have it too.

import { repeats } from "./views.js";

const LAST_STEP = 3;
const READING_TIME = 4000; // Milliseconds.

export function watchGuide() {
  let lastStep = null;
  let dealing;
  addEventListener("click", (click) => {
    const guide = click.target.closest("[data-guide]")?.closest(".guide");
    if (!guide || (lastStep && repeats(click, lastStep))) return;
    lastStep = click;
    const leadsToDeal = guide.matches("#guide *");
    if (leadsToDeal && Number(guide.dataset.step) === LAST_STEP) return deal();
    const step = (Number(guide.dataset.step) + 1) % (LAST_STEP + 1);
    guide.dataset.step = step;
    clearTimeout(dealing);
    if (leadsToDeal && step === LAST_STEP) dealing = setTimeout(deal, READING_TIME);
  });
}

// The player may have left the guide, or begun it again, by now.
function deal() {
  const button = document.querySelector("#guide > .primary");
  if (button.offsetParent) button.click();
}
