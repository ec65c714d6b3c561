// The page holds every language, and html[lang] shows one.

import { recall, remember } from "./memory.js";

const root = document.documentElement;
const LANGUAGES = root.dataset.languages.split(" ");

// The language with this very tag or, failing that, one with the same first part.
function closestTo(wish) {
  const starting = (start) => LANGUAGES.find((language) => `${language}-`.toLowerCase().startsWith(`${start}-`));
  const tag = wish.toLowerCase().replace("_", "-");
  return starting(tag) ?? starting(tag.split("-")[0]);
}

export function pickLanguage(address = location.hash) {
  const fromLink = /[#&;]lang=([a-z]+(?:[-_][a-z0-9]+)*)/i.exec(address.replace(/%3D/gi, "=").replace(/%26/g, "&"));
  const wishes = [fromLink?.[1], recall("language"), ...(navigator.languages ?? [navigator.language])];
  root.lang = wishes.filter(Boolean).map(closestTo).find(Boolean) ?? LANGUAGES[0];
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
    root.lang = LANGUAGES[(LANGUAGES.indexOf(root.lang) + 1) % LANGUAGES.length];
    remember("language", root.lang);
    applyLanguage();
  });
}

// A title, an option or a placeholder can't hold spans, so it carries its texts as attributes.
function applyLanguage() {
  for (const property of ["text", "placeholder"]) {
    const attribute = `data-${property}-${root.lang}`;
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      element[property] = element.getAttribute(attribute);
    }
  }
  dispatchEvent(new Event("game:language"));
}
