// The service worker. A release is used only once all of its files have arrived intact.
// The build defines FILES.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "poker-drunkard" });
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// The page says when a waiting release may take over: "now", or "if alone" when nobody asked for
// it, since another tab may be in the middle of a deal.
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));

async function takeOver(when) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(self.registration.scope));
  if (when === "now" || ours.length <= 1) await self.skipWaiting();
}
