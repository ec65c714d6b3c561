// A card follows the finger or the mouse. No Python runs meanwhile: it hears only "game:drop".
// In Team it also hears "game:carry" as a card is picked up and put down, to show what the trick can become.

const SLIP = 15; // Pixels that a tap may slip.
const FOLLOWS_FROM = 4; // Pixels.
const RECENT = 100; // Milliseconds over which the speed is measured.
const GLIDES = [0, 50, 100, 150, 200]; // Milliseconds. A flick counts as far as it would carry.

let drag = null;
let wasDrag = false; // Whether the last press went further than a tap.

export function watchDrags() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointermove", move, true);
  addEventListener("pointerup", letGo, true);
  addEventListener("pointercancel", putBack, true);
  addEventListener("contextmenu", (event) => drag?.isTouch ? event.preventDefault() : putBack(), true);
  // The browser follows a drag with one of these, which must not count as a tap.
  for (const kind of ["touchend", "click"]) addEventListener(kind, dropTap, true);
}

// A second finger puts the card back.
function begin(event) {
  const source = event.isPrimary && event.button === 0 && event.target.closest("[data-play]");
  wasDrag = Boolean(drag) && !event.isPrimary;
  putBack();
  if (source) drag = { source, start: event, path: [event], isTouch: event.pointerType === "touch" };
}

function move(event) {
  if (event.pointerId !== drag?.start.pointerId) return;
  const [dx, dy] = [event.x - drag.start.x, event.y - drag.start.y];
  drag.path = [...drag.path.filter((each) => event.timeStamp - each.timeStamp <= RECENT), event];
  wasDrag ||= Math.hypot(dx, dy) > SLIP;
  if (!drag.card && Math.hypot(dx, dy) < FOLLOWS_FROM) return;
  if (!drag.source.matches("#screen [data-play]")) return putBack();
  drag.card ??= pickUp();
  const tilt = Math.max(-14, Math.min(14, speed(event)[0] * 14));
  drag.card.style.translate = `${dx}px ${dy}px`;
  drag.card.style.rotate = `${tilt}deg`;
  drag.card.toggleAttribute("data-near", isNear(event));
}

// The finger holds a copy of the card. While the source has the pointer, no other card is previewed.
function pickUp() {
  const { source, start } = drag;
  const face = source.querySelector(".face");
  const [card, box] = [document.createElement(face ? "span" : "i"), (face ?? source).getBoundingClientRect()];
  drag.trick = document.querySelector(".trick").getBoundingClientRect();
  drag.hand = (source.closest("[data-hand]") ?? source).getBoundingClientRect();
  card.className = "card dragged";
  card.style.cssText = `--w: ${box.width}px; left: ${box.x}px; top: ${box.y}px`;
  if (face) card.append(face.cloneNode(true));
  source.setPointerCapture(start.pointerId);
  source.toggleAttribute("data-lifted", true);
  source.toggleAttribute("data-pressed", false);
  tellOfCarrying(source);
  return document.body.appendChild(card);
}

function tellOfCarrying(element) {
  if (document.querySelector("#screen [data-way=team]")) element.dispatchEvent(new Event("game:carry", { bubbles: true }));
}

// In pixels a millisecond. A finger that has come to rest has none.
function speed(event) {
  const earlier = drag.path.find((each) => event.timeStamp - each.timeStamp <= RECENT) ?? event;
  const time = Math.max(event.timeStamp - earlier.timeStamp, 16);
  return [(event.x - earlier.x) / time, (event.y - earlier.y) / time];
}

function distance({ x, y }, box) {
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

// A point is near the trick if it is clear of the hand or the pile, and at least half way there.
function isNear(point) {
  return distance(point, drag.hand) > 0 && distance(point, drag.trick) <= distance(drag.start, drag.trick) / 2;
}

function letGo(event) {
  if (event.pointerId !== drag?.start.pointerId) return;
  const { source, card } = drag;
  if (!(card && wasDrag)) return putBack();
  const [across, down] = speed(event);
  if (GLIDES.some((time) => isNear({ x: event.x + across * time, y: event.y + down * time })) && source.matches("#screen [data-play]")) {
    const before = lastLaid();
    source.dispatchEvent(new Event("game:drop", { bubbles: true }));
    if (lastLaid() !== before) flyOn(card, lastLaid());
  }
  putBack();
}

function lastLaid() {
  return [...document.querySelectorAll(".laid[data-card]")].pop();
}

// The laid card sets off from where the copy is, and not from the hand.
function flyOn(card, laid) {
  const [from, to] = [card.getBoundingClientRect(), laid?.getBoundingClientRect()];
  card.remove();
  laid?.style.setProperty("--dx", `${from.x + from.width / 2 - to.x - to.width / 2}px`);
  laid?.style.setProperty("--dy", `${from.y + from.height / 2 - to.y - to.height / 2}px`);
  laid?.style.setProperty("--start", from.height / to.height);
}

function putBack() {
  const { source, card } = drag ?? {};
  drag = null;
  if (!card) return;
  tellOfCarrying(document.body);
  card.toggleAttribute("data-returning", true);
  card.style.translate = card.style.rotate = "";
  Promise.allSettled(card.getAnimations().map((each) => each.finished)).then(() => {
    card.remove();
    if (drag?.source !== source || !drag.card) source.toggleAttribute("data-lifted", false);
  });
}

function dropTap(event) {
  if (!wasDrag || (event.type === "click" && !event.detail)) return;
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}
