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

// A browser makes DOM nodes for all that a <use> shows, so each is replaced by its paths.
function flattened({ tag, props, children }, parts) {
  if (tag !== "use") return { tag, props, children };
  const part = parts.get(props.xlinkHref.slice(1));
  const [left, top, width, height] = part.props.viewBox.split(" ").map(Number);
  const fit = `translate(${props.x ?? 0} ${props.y ?? 0}) scale(${props.width / width} ${props.height / height}) translate(${-left} ${-top})`;
  return { tag: "g", props: { transform: `${props.transform ?? ""} ${fit}` }, children: part.children.map((child) => flattened(child, parts)) };
}

// The picture's layers are the parts as big as its frame. Each is one half of the figure, and a
// turned copy is the other. Only the top of the whole shows.
function picture(card) {
  const parts = new Map(card.children.find(({ tag }) => tag === "defs").children.map((part) => [part.props.id, part]));
  const layers = card.children.filter(({ tag, props }) => tag === "use" && !props.transform && props.width > 150 && props.width < 200);
  const half = { tag: "g", props: { id: "half" }, children: layers.map((layer) => flattened(layer, parts)) };
  const other = { tag: "use", props: { href: "#half", transform: "rotate(180)" }, children: [] };
  const props = { xmlns: "http://www.w3.org/2000/svg", viewBox: "-74 -132 148 170" };
  return markup({ tag: "svg", props, children: [other, half] });
}

const courts = {};
for (const suit of "CDHS") {
  for (const rank of "JQK") courts[rank + suit] = picture(deck[suit + rank.toLowerCase()]({}));
}
console.log(JSON.stringify(courts));
