// The page holds every language, and html[data-speaks] shows one. A browser's translator rewrites
// html[lang], so that is set but never read.

import { recall, remember } from "./memory.js";

const root = document.documentElement;
const LANGUAGES = root.dataset.languages.split(" ");

// The language with this very tag or, failing that, one with the same first part.
function closestTo(wish) {
  const starting = (start) => LANGUAGES.find((language) => `${language}-`.toLowerCase().startsWith(`${start}-`));
  const tag = wish.toLowerCase().replace("_", "-");
  return starting(tag) ?? starting(tag.split("-")[0]);
}

function speak(language) {
  root.lang = root.dataset.speaks = language;
}

export function pickLanguage(address = location.hash) {
  const fromLink = /[#&;]lang=([a-z]+(?:[-_][a-z0-9]+)*)/i.exec(address.replace(/%3D/gi, "=").replace(/%26/g, "&"));
  const wishes = [fromLink?.[1], recall("language"), ...(navigator.languages ?? [navigator.language])];
  speak(wishes.filter(Boolean).map(closestTo).find(Boolean) ?? LANGUAGES[0]);
}

export function watchLanguage() {
  applyLanguage();
  addEventListener("hashchange", ({ newURL }) => {
    if (history.state || !/lang(=|%3D)/i.test(newURL)) return; // An entry with a state is an old one.
    pickLanguage(newURL);
    applyLanguage();
  }, true);
  addEventListener("game:settings", () => {
    pickLanguage();
    applyLanguage();
  });
  addEventListener("click", ({ target }) => {
    if (!target.closest("[data-language]")) return;
    speak(LANGUAGES[(LANGUAGES.indexOf(root.dataset.speaks) + 1) % LANGUAGES.length]);
    remember("language", root.dataset.speaks);
    applyLanguage();
  });
}

// A title, an option or a placeholder can't hold spans, so it carries its texts as attributes.
function applyLanguage() {
  for (const property of ["text", "placeholder"]) {
    const attribute = `data-${property}-${root.dataset.speaks}`;
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      element[property] = element.getAttribute(attribute);
    }
  }
  dispatchEvent(new Event("game:language"));
}
