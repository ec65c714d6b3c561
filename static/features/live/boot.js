// Shows a table's invitation while the game downloads. Python reads the link properly once it runs.

import { pageIsRead } from "../../js/failure.js";
import { recall } from "../../js/memory.js";

const keys = new URLSearchParams(location.hash.slice(1).replace(/&amp;/gi, "&"));
const seats = (keys.get("seats") ?? "human-medium").split("-").map((kind, number) => ({
  name: keys.get(`n${number}`),
  isFree: kind === "human" && (keys.get(`s${number}`)?.split("-")[1] ?? "0") === "0",
}));

if (keys.has("table")) {
  document.documentElement.dataset.invitation = seats.some((seat) => seat.isFree) ? "open" : "full";
  pageIsRead.then(showInvitation);
}

function showInvitation() {
  const host = seats.find((seat) => seat.name && !seat.isFree)?.name ?? "";
  for (const place of document.querySelectorAll(".invited-by bdi")) place.textContent = [...host].slice(0, 20).join("");
  document.querySelector(".invited-by [data-named]").hidden = !host;
  document.querySelector(".invited-by [data-nameless]").hidden = Boolean(host);

  const [field, button] = document.querySelectorAll(".early-seat :is(input, button)");
  field.value ||= recall("name") ?? "";
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // The form's own button for Enter is Play.
    button.click();
  });

  // The lobby takes over, with the guided trick where the guest has got to.
  new MutationObserver((_, observer) => {
    if (["loading", "failed"].includes(document.body.dataset.state)) return;
    observer.disconnect();
    document.querySelector("#screen .guide")?.setAttribute("data-step", document.querySelector(".cover .guide").dataset.step);
    delete document.documentElement.dataset.invitation;
    field.value = "";
  }).observe(document.body, { attributeFilter: ["data-state"] });
}
