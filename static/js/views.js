// Moves between the static screens until Python takes over: the first one, the set-up and the guide.

import { isPythonAway } from "./failure.js";
import { recall } from "./memory.js";

const DOUBLE_TAP = 500; // Milliseconds.
const FINGER = 44; // Pixels.

export function knowRegular() {
  document.documentElement.toggleAttribute("data-guided", Boolean(recall("guided")));
}

export function watchViews() {
  const { dataset } = document.body;
  let opening = null;
  addEventListener("click", (event) => {
    if (!isPythonAway()) return;
    if (opening && repeats(event, opening)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const view = event.target.closest("[data-opens]")?.dataset.opens;
    if (!view) return;
    opening = event;
    dataset.view = view;
    // This is an entry of depth 1, as browser/history.py writes one, so that Back comes here.
    if (view !== "home" && !parseInt(history.state)) {
      history.replaceState("0 ", "");
      history.pushState("1 ", "");
    }
  }, true);
  addEventListener("popstate", () => isPythonAway() && (dataset.view = "home"));

  let shown = dataset.view;
  new MutationObserver(() => {
    if (shown !== dataset.view) enter((shown = dataset.view));
    markNextStep();
  }).observe(document, { subtree: true, attributeFilter: ["data-view", "data-guided", "data-step", "data-invitation"] });
  markNextStep();
}

// Whether a click is the second of a double tap. A key's has no `detail`.
export function repeats(click, earlier) {
  const reach = click.pointerType === "mouse" ? FINGER / 4 : FINGER;
  const isNear = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY) < reach;
  return click.detail > 0 && isNear && click.timeStamp - earlier.timeStamp < DOUBLE_TAP;
}

// A press that was waiting for Python is dropped when the player goes elsewhere.
function enter(view) {
  document.querySelector("[data-queued]")?.removeAttribute("data-queued");
  if (view === "guide") document.querySelector("#guide .guide").dataset.step = 0;
  const entrance = { setup: "#setup-title", guide: "#guide .pile" }[view];
  if (entrance) document.querySelector(entrance).focus({ focusVisible: false });
}

// Of the buttons that lead on from these screens, only the one in view has the page's hook.
const NEXT_STEP = `
  :root:not([data-invitation]) [data-view=home] .primary:is([data-guided] .for-regular, .for-newcomer:not([data-guided] *)),
  [data-view=setup] #play,
  [data-view=guide] #guide :is(.pile:not([data-step="3"] *), [data-step="3"] + .primary)`;

function markNextStep() {
  for (const button of document.querySelectorAll("[data-leads]")) button.toggleAttribute("data-continue", button.matches(NEXT_STEP));
}
