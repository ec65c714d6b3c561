// The page holds both languages, and html[lang] shows one.

import { recall, remember } from "./memory.js";

const root = document.documentElement;
const isKnown = (language) => language === "en" || language === "ru";

export function pickLanguage(address = location.hash) {
  const fromLink = /[#&;]lang=(\w\w)/i.exec(address.replace(/%3D/gi, "=").replace(/%26/g, "&"));
  const wishes = [fromLink?.[1], recall("language"), ...(navigator.languages ?? [navigator.language])];
  root.lang = wishes.map((wish) => wish?.toLowerCase().split("-")[0]).find(isKnown) ?? "en";
}

export function watchLanguage() {
  applyLanguage();
  addEventListener("hashchange", ({ newURL }) => {
    if (!/lang(=|%3D)/i.test(newURL)) return;
    pickLanguage(newURL);
    applyLanguage();
  }, true);
  addEventListener("click", ({ target }) => {
    if (!target.closest("[data-language]")) return;
    root.lang = root.lang === "ru" ? "en" : "ru";
    remember("language", root.lang);
    applyLanguage();
  });
}

// A title, an option or a placeholder can't hold two spans, so it carries its texts as attributes.
function applyLanguage() {
  for (const property of ["text", "placeholder"]) {
    const attribute = `data-${property}-${root.lang}`;
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      element[property] = element.getAttribute(attribute);
    }
  }
  dispatchEvent(new Event("game:language"));
}
