// Opens and prints the rules, and closes any dialog by its button or its backdrop.

export function watchDialogs() {
  let pressed = null;
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  addEventListener("click", ({ target }) => {
    if (target.closest("[data-rules]")) document.getElementById("rules").showModal();
    if (target.closest("[data-print]")) print();
    const onBackdrop = target.matches("dialog") && target === pressed;
    if (onBackdrop || target.closest("[data-close]")) target.closest("dialog")?.close();
  });
}
