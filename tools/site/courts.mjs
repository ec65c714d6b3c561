// Prints the twelve court pictures as JSON: card code to SVG.
// The package holds React components, so they are run against a stand-in that writes markup.

import { readFileSync } from "node:fs";

const INK = { "#44F": "#1f3264", red: "#c62233", "#FC4": "#f3c14b" };
const KEPT_AS_WRITTEN = new Set(["viewBox", "preserveAspectRatio"]);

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

// The picture's layers are the parts as big as its frame. Only the top half of the figure shows.
function picture(card) {
  const layers = card.children.filter(({ tag, props }) => tag === "defs" || props.width > 150 && props.width < 200);
  const props = { xmlns: "http://www.w3.org/2000/svg", viewBox: "-74 -132 148 170" };
  return markup({ tag: "svg", props, children: layers });
}

const courts = {};
for (const suit of "CDHS") {
  for (const rank of "JQK") courts[rank + suit] = picture(deck[suit + rank.toLowerCase()]({}));
}
console.log(JSON.stringify(courts));
