// The service worker: it keeps one whole build of the site, for offline play.
//
// Pages come from the network whenever it answers, so a new build is seen at
// once. A page names its assets by their hashes, so it never gets another
// build's. Nothing here reloads a page or calls skipWaiting: the browser keeps
// a new worker waiting until the last tab of the old one has closed.
/// <reference lib="webworker" />
"use strict";

/**
 * `arcade build` fills this in: each file's path, with its integrity if it is an asset.
 * @type {{version: string, files: Record<string, string>}}
 */
const build = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;

// Caches belong to the origin, which may hold other copies of the site.
const cachePrefix = `boxingarcade ${root} `;
const cacheName = cachePrefix + build.version;

/** How many milliseconds the network has to answer before the stored page is shown. */
const patience = 4000;
/** What a proxy answers when the server behind it is down. */
const gatewayFailures = [502, 503, 504];

/**
 * Fetches one file, and fails unless it belongs to this build.
 * @param {string} path
 */
async function download(path) {
  const integrity = build.files[path];
  const response = await fetch(root + path, integrity ? { integrity } : { cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`The server answered ${response.status} for ${path}.`);
  }
  const body = await response.blob();
  // Some hosts add to every page, so a page is known by its assets and not by a hash.
  if (path.endsWith(".html")) {
    const assets = (await body.text()).match(/assets\/[\w-]+\.[0-9a-f]{10}\.\w+/g);
    if (!assets?.every((asset) => asset in build.files)) {
      throw new Error(`${path} belongs to another build.`);
    }
  }
  // A new Response forgets any redirect, which a navigation would refuse.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Stores nothing until everything has arrived. If this fails, the next visit tries again. */
async function storeBuild() {
  const paths = Object.keys(build.files);
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path, i) => cache.put(root + path, responses[i])));
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  // If a later build is on its way, one of those is its own, and it will tidy up.
  if (!worker.registration.installing && !worker.registration.waiting) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/**
 * Storage that fails is storage that holds nothing.
 * @param {string} path
 */
function stored(path) {
  return caches.match(root + path, { cacheName }).catch(() => undefined);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function networkFirst(request, path) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fresh.catch(() => undefined), tooSlow]);
  if (response && !gatewayFailures.includes(response.status)) {
    return response;
  }
  return (await stored(path)) ?? fresh;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function cacheFirst(request, path) {
  return (await stored(path)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const path = address.slice(root.length);
  if (request.method === "GET" && address.startsWith(root) && Object.hasOwn(build.files, path)) {
    event.respondWith(build.files[path] ? cacheFirst(request, path) : networkFirst(request, path));
  }
});
