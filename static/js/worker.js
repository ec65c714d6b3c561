// The service worker. A release is used only once all of its files have arrived intact.
// The build defines FILES.

import { cacheNames, clientsClaim, copyResponse, setCacheNameDetails } from "workbox-core";
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";

import { unpacked } from "./unpack.js";

const RELEASE = FILES;
// The server is asked whether the browser's copy of a file will do, so that none is fetched twice.
const REVALIDATED = { cache: "no-cache" };

setCacheNameDetails({ prefix: "poker-drunkard" });
addPlugins([{
  requestWillFetch: ({ request, event }) => (event.type === "install" ? new Request(request, REVALIDATED) : request),
  cacheWillUpdate: ({ request, response }) => (response.ok ? unpacked(new URL(request.url).pathname, response) : null),
}]);
precacheAndRoute(RELEASE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// The page asks to "check" the cache. It also says when a waiting release may take over: "now", or
// "if alone" when nobody asked for it, since another tab may be in the middle of a deal.
self.addEventListener("message", (event) => event.waitUntil(event.data === "check" ? refill(event.source) : takeOver(event.data)));

// A browser that is short of space may evict the cache, and leave the worker.
async function refill(page) {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = RELEASE.filter(({ url }) => !held.has(getCacheKeyForURL(url)));
  if (missing.length) page.postMessage("incomplete");
  const outcomes = await Promise.allSettled(missing.map(async ({ url, integrity }) => {
    const response = await copyResponse(await fetch(url, { ...REVALIDATED, integrity }));
    await cache.put(getCacheKeyForURL(url), unpacked(url, response));
  }));
  if (outcomes.every(({ status }) => status === "fulfilled")) page.postMessage("whole");
}

async function takeOver(when) {
  if (when === "now" || (await ownTabs()).length <= 1) await self.skipWaiting();
}

// A press on "Your turn" opens its table, whose link is the notification's data.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openLink(event.notification.data));
});

async function openLink(link) {
  const [tab] = await ownTabs();
  tab?.postMessage(link);
  await (tab?.focus() ?? self.clients.openWindow(self.registration.scope + link));
}

async function ownTabs() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(self.registration.scope));
}
