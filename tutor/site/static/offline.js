// The service worker: one whole version of the site, or else none of it. The build puts `site` above.
"use strict";

const PREFIX = `olympus-tutor ${registration.scope} `;
const CACHE = PREFIX + site.version;

async function whole(path, integrity) {
  const isNamedByContent = path.startsWith("assets/");
  const kept = isNamedByContent && (await caches.match(path));
  if (kept) return kept;
  const answer = await fetch(path, isNamedByContent ? { integrity } : { cache: "no-cache" });
  if (!answer.ok) throw new Error(`${path} is missing.`);
  const content = await answer.blob();
  // A host may add to a page, so its hash says nothing.
  if (path.endsWith(".html") && !(await content.text()).includes(site.version)) {
    throw new Error(`${path} is of another version.`);
  }
  return new Response(content, { headers: { "Content-Type": answer.headers.get("Content-Type") ?? "" } });
}

async function install() {
  const files = Object.entries(site.files);
  const answers = await Promise.all(files.map(([path, integrity]) => whole(path, integrity)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path], index) => cache.put(path, answers[index])));
  await skipWaiting();
}

// The version before stays, for a page that is still starting from it.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  const kept = (await cache.match(path)) ?? (await cache.match(`${path}.html`));
  return kept ?? (path.includes("/assets/") && (await caches.match(path)) || fetch(request));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) event.respondWith(answer(request));
});
