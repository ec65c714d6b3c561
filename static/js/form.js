// Remembers the set-up form, seats people and bots in it, and holds a press of Play until Python can read it.

import { isPythonAway } from "./failure.js";
import { recall, remember } from "./memory.js";
import { repeats } from "./views.js";

const NAME = "[name^=name]";

export function restoreForm() {
  const form = document.getElementById("setup-form");
  const fields = [...form.elements].filter((field) => field.name && form.contains(field) && !field.matches("button, [type=hidden]"));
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
  let lastPress = null;
  form.addEventListener("click", (click) => {
    if (click.target.matches("[name=way], [name=length]")) form.elements.picked.value += ` ${click.target.name}`;
    if (click.target.matches("[name=players]")) bringNewBot(form.elements, click.target.value - 1);
    const button = click.target.closest("[data-as-written], [data-seats], [data-frees]");
    if (!button || (lastPress && repeats(click, lastPress))) return;
    lastPress = click;
    const { frees, seats, value } = button.dataset;
    if (frees) free(form.elements, Number(frees));
    else if (seats) seat(form.elements, seats, value ?? "");
    else form.elements.ace.checked = form.elements.royal.checked = true;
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
    document.querySelector("[data-queued]")?.removeAttribute("data-queued");
    (event.submitter ?? form.elements.play).toggleAttribute("data-queued", isPythonAway());
  });
}

const seatsIn = (fields) => [0, 1, 2, 3].slice(0, fields.players.value);

function sitIn(fields, number, kind, name) {
  fields[`kind${number}`].value = kind;
  fields[`name${number}`].value = name;
}

// Someone with a name takes a nameless person's seat, any person a bot's, and anyone a new one.
function seat(fields, kind, name) {
  const seats = seatsIn(fields);
  const [people, bots] = ["human", "bot"].map((each) => seats.filter((n) => fields[`kind${n}`].value === each));
  const nameless = people.filter((n) => name && !fields[`name${n}`].value.trim());
  const [number] = [...nameless, ...(kind === "human" ? bots.reverse() : []), seats.length];
  if (number > 3) return;
  fields.players.value = Math.max(seats.length, number + 1);
  sitIn(fields, number, kind, name);
  if (kind === "bot") bringNewBot(fields, number);
}

// A bot that joins the table is one that is not there yet, if there is such a one on offer.
function bringNewBot(fields, number) {
  const others = seatsIn(fields).filter((n) => n !== number && fields[`kind${n}`].value === "bot");
  const seated = others.map((n) => fields[`level${n}`].value);
  const select = fields[`level${number}`];
  const offered = [...select.options].filter((option) => !option.disabled).map((option) => option.value);
  select.value = [select.value, ...offered].find((kind) => !seated.includes(kind)) ?? select.value;
}

// The later seats move up. A game needs two, so then a bot takes the seat, or a nameless person.
function free(fields, number) {
  const last = seatsIn(fields).pop();
  if (last === 1) return sitIn(fields, number, fields[`kind${1 - number}`].value === "bot" ? "human" : "bot", "");
  for (let n = number; n < last; n++) {
    for (const field of ["kind", "name", "level"]) fields[field + n].value = fields[field + (n + 1)].value;
  }
  sitIn(fields, last, "bot", "");
  fields.players.value = last;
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
  const { way, dealer } = form.elements;
  const seats = seatsIn(form.elements);
  const people = seats.filter((seat) => form.elements[`kind${seat}`].value === "human");
  form.querySelectorAll("select").forEach(showChosenBot);
  const isShared = way.value === "choice" && people.length > 1;
  form.dataset.players = seats.length;
  form.dataset.shared = !isShared ? "no" : seats.length === 2 ? "two" : "many";
  form.toggleAttribute("data-may-be-alone", way.value === "team" && seats.length === 2 && people.length === 1);
  if (Number(dealer.value) >= seats.length) dealer.value = "lot";
  document.documentElement.dataset.house = ["ace", "royal"].filter((rule) => form.elements[rule].checked).join("-");
}

// A bot that the form remembers stays on offer, even before Python has said which have been met.
function showChosenBot(select) {
  const [option] = select.selectedOptions;
  option.hidden = option.disabled = false;
  const shown = select.parentElement.querySelector("[data-chosen-bot]");
  if (shown.dataset.chosenBot === option.value) return;
  shown.dataset.chosenBot = option.value;
  shown.replaceChildren(document.querySelector(`[data-bot=${option.value}]`).content.cloneNode(true));
}
