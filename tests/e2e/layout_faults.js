// What a designer would object to on the screen or in the open dialog, as a list of sentences.
([top, right, bottom, left]) => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const faults = [];
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !node.closest(".unseen, .speech, .reactions");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const label = (node) => `<${node.localName} class="${node.className}">${node.innerText.slice(0, 24)}`;

  // What is scrolled out of a list is not cut off, so only the part in view is judged.
  function inView(node, { x, y, right, bottom }) {
    for (let list = node; (list = list.parentElement); ) {
      const style = getComputedStyle(list);
      if (style.overflowY !== "auto" || style.display === "contents") continue;
      const inside = list.getBoundingClientRect().y + list.clientTop;
      [y, bottom] = [Math.max(y, inside), Math.min(bottom, inside + list.clientHeight)];
    }
    return { node, x, y, right, bottom };
  }

  const parts = all("button, select, input, .laid, .avatar, .tiles, .chance, .tracker").map((node) => inView(node, node.getBoundingClientRect()));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const node = text.parentElement;
    if (!isShown(node) || node.closest(".face, option")) continue;
    const range = new Range();
    for (const word of text.data.matchAll(node.matches("bdi, .name-tag") ? /.+/g : /[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.y)).size > 1) faults.push(`"${word[0]}" is broken`);
      const box = range.getBoundingClientRect();
      const margin = box.height / 4; // A line's box is higher than its letters.
      const edge = getComputedStyle(node).textOverflow === "ellipsis" ? node.getBoundingClientRect().right : Infinity;
      if (box.right > edge + 1 && word[0].length <= 12) faults.push(`"${word[0]}" is cut`);
      parts.push(inView(node, { x: box.x, y: box.y + margin, right: Math.min(box.right, edge), bottom: box.bottom - margin }));
    }
    if (parseFloat(getComputedStyle(node).fontSize) < 10) faults.push(`${label(node)} is too small to read`);
  }

  const seen = parts.filter((part) => part.bottom > part.y);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.x, b.x) > 1.5 && Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y) > 1.5;
  const belongs = (a, b) => a.contains(b) || (a.matches(".radio > input, .file > input") && a.parentElement.contains(b));
  const isMeant = (a, b) => belongs(a, b) || (a.closest(".seat-face, .sitter select, [data-frees]") && b.closest(".sitter, .seat-face")) || (a.closest(".huddle") && a.parentElement === b.parentElement) || (a.matches(".laid") && b.closest(".trick > i, [data-size] .laid"));
  seen.forEach((part, n) => {
    const frame = part.node.closest(".verdict")?.getBoundingClientRect();
    const room = frame ?? { x: left, y: top, right: innerWidth - right, bottom: innerHeight - bottom };
    if (["x", "y"].some((side) => part[side] < room[side] - 1) || ["right", "bottom"].some((side) => part[side] > room[side] + 1)) {
      faults.push(`${label(part.node)} is out of bounds`);
    }
    for (const other of seen.slice(0, n)) {
      if (overlap(part, other) && !isMeant(part.node, other.node) && !isMeant(other.node, part.node)) {
        faults.push(`${label(part.node)} overlaps ${label(other.node)}`);
      }
    }
  });

  // What is said may lie over a face or a button for a moment, but over no name, score or card.
  for (const said of root.querySelectorAll(".speech .bubble, .reactions")) {
    const box = said.getBoundingClientRect();
    if (box.x < left - 1 || box.y < top - 1 || box.right > innerWidth - right + 1 || box.bottom > innerHeight - bottom + 1) faults.push(`${label(said)} is out of bounds`);
    for (const part of seen.filter(({ node }) => node.closest("bdi, [data-score], .turn, .laid, .slot, .pile"))) {
      if (overlap(box, part)) faults.push(`${label(said)} covers ${label(part.node)}`);
    }
  }

  for (const [selector, least] of [["button:enabled:not([data-state=replay] .slot)", 24], [".laid", 26], [".controls input", 100]]) {
    for (const node of all(selector)) {
      const box = node.getBoundingClientRect();
      if (box.width < least - 0.1 || box.height < 23.9) faults.push(`${label(node)} is only ${box.width | 0}×${box.height | 0}`);
    }
  }
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
}
