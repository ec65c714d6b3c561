// Remembers the set-up form, and holds a press of Play until Python can read it.

import { recall, remember } from "./memory.js";

const NAME = "[name^=name]";

export function restoreForm() {
  const form = document.getElementById("setup-form");
  const fields = [...form.elements].filter((field) => field.name && form.contains(field));
  const restore = () => {
    fill(fields, remembered());
    showWhatApplies(form);
  };
  restore();
  addEventListener("game:settings", restore);

  form.addEventListener("input", () => {
    showWhatApplies(form);
    const chosen = fields.filter((field) => field.type !== "radio" || field.checked);
    const values = chosen.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
    remember("setup", JSON.stringify(Object.fromEntries(values)));
  });
  form.querySelector("[data-as-written]").addEventListener("click", () => {
    form.elements.ace.checked = form.elements.royal.checked = true;
    form.dispatchEvent(new Event("input"));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches(NAME)) return;
    event.preventDefault();
    const stops = [...document.querySelectorAll(`#setup ${NAME}, #play`)].filter((stop) => stop.offsetParent);
    stops[stops.indexOf(event.target) + 1].focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.queuedBy = event.submitter;
    form.toggleAttribute("data-queued", document.body.dataset.state === "loading");
  });
}

function remembered() {
  try {
    return JSON.parse(recall("setup")) ?? {};
  } catch {
    return {};
  }
}

function fill(fields, values) {
  for (const field of fields) {
    const value = values[field.name];
    if (field.type === "checkbox") {
      if (typeof value === "boolean") field.checked = value;
    } else if (field.type === "radio") {
      if (value === field.value) field.checked = true;
    } else if (field.options ? [...field.options].some((option) => option.value === value) : typeof value === "string") {
      field.value = value;
    }
  }
}

// What CSS can't work out: how many people share the device, a dealer who has left, and the house
// rules for the rules page, which is outside the form.
function showWhatApplies(form) {
  const { players, way, dealer } = form.elements;
  const seats = [0, 1, 2, 3].slice(0, players.value);
  const people = seats.filter((seat) => form.elements[`kind${seat}`].value === "human");
  const isShared = way.value === "choice" && people.length > 1;
  form.dataset.shared = !isShared ? "no" : seats.length === 2 ? "two" : "many";
  if (Number(dealer.value) >= seats.length) dealer.value = "lot";
  document.documentElement.dataset.house = ["ace", "royal"].filter((rule) => form.elements[rule].checked).join("-");
}
