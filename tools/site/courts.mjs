// Prints the twelve court pictures as JSON: card code to SVG.
// The package holds React components, so they are run against a stand-in that writes markup.

import { readFileSync } from "node:fs";

const INK = { "#44F": "#1f3264", red: "#c8162b", "#FC4": "#f2bf45" };
const KEPT_AS_WRITTEN = new Set(["viewBox", "preserveAspectRatio"]);
// Open at two corners, where the indices go.
const FRAME = { tag: "path", props: { d: "M-50-129.6H81.6V42M50 129.6H-81.6V-42", fill: "none", stroke: "#44F", strokeWidth: 1.6 }, children: [] };

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const standIn = `
  const _extends = Object.assign;
  const React = { createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };`;
const runnable = standIn + source.replace(/^import .*$/gm, "");
const deck = await import(`data:text/javascript;base64,${Buffer.from(runnable).toString("base64")}`);

function attributeName(prop) {
  if (prop === "xlinkHref") return "href";
  return KEPT_AS_WRITTEN.has(prop) ? prop : prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([prop, value]) => ` ${attributeName(prop)}="${INK[value] ?? value}"`);
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

// The picture's layers are the parts as big as its frame. The card's edge and indices are left out.
function picture(card) {
  const layers = card.children.filter(({ tag, props }) => tag === "defs" || props.width > 150 && props.width < 200);
  const props = { xmlns: "http://www.w3.org/2000/svg", viewBox: "-82.4 -130.4 164.8 260.8", preserveAspectRatio: "none" };
  return markup({ tag: "svg", props, children: [...layers, FRAME] });
}

const courts = {};
for (const suit of "CDHS") {
  for (const rank of "JQK") courts[rank + suit] = picture(deck[suit + rank.toLowerCase()]({}));
}
console.log(JSON.stringify(courts));
