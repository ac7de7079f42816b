// The service worker: it keeps one whole build of the site, for offline play.
// Each language has a worker of its own, in its folder, which keeps only its pages.
//
// Pages come from the network whenever it answers, so a new build is seen at
// once. A page names its assets by their hashes, so it never gets another
// build's. Nothing here reloads a page or calls skipWaiting: the browser keeps
// a new worker waiting until the last tab of the old one has closed.
/// <reference lib="webworker" />
"use strict";

/**
 * `arcade build` fills this in: each file's path, with its integrity if it is
 * an asset, the language's folder, and the page to show where there is no other.
 * @type {{version: string, files: Record<string, string>, folder: string, unreachable: string}}
 */
const build = { version: "", files: {}, folder: "", unreachable: "" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const root = scope.slice(0, scope.length - build.folder.length);

// Caches belong to the origin, which may hold other copies of the site.
const cachePrefix = `boxingarcade ${scope} `;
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
 * Finds the build's file for a path as any host spells it: with or without
 * ".html", "index.html" or a last slash.
 * @param {string} path
 */
function fileAt(path) {
  const bare = path.replace(/\/$/, "");
  return [path, `${path}index.html`, `${bare}/index.html`, `${bare}.html`].find((file) => Object.hasOwn(build.files, file));
}

/** @param {string} path */
const depth = (path) => path.split("/").length - 1;

/**
 * @param {string} file
 * @param {string} path the spelling that was asked for
 * @param {string} query
 */
async function storedPage(file, path, query) {
  const page = await stored(file);
  // From another folder, the page's relative links would lead nowhere.
  return page && depth(file) !== depth(path) ? Response.redirect(root + file + query) : page;
}

/**
 * Says why there is no page, at the address that was asked for, so that a
 * reload tries it again.
 * @param {string} path
 */
function unreachable(path) {
  const page = build.unreachable.replaceAll("SITE-ROOT/", "./" + "../".repeat(depth(path)));
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * Resolves to the server's answer, or to nothing if the server is out of reach.
 * @param {Promise<Response>} fetching
 */
function ifReached(fetching) {
  return fetching.then((response) => (gatewayFailures.includes(response.status) ? undefined : response), () => undefined);
}

/**
 * Waits longer for the network only if nothing is stored.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} standIn
 */
async function networkFirst(request, standIn) {
  const fresh = ifReached(fetch(request, { cache: "no-cache" }));
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, patience));
  return (await Promise.race([fresh, tooSlow])) ?? (await standIn()) ?? fresh;
}

/**
 * @param {Request} request
 * @param {string | undefined} file
 * @param {string} path
 */
async function answer(request, file, path) {
  let response;
  if (!file) {
    response = await ifReached(fetch(request));
  } else if (build.files[file]) {
    response = (await stored(file)) ?? (await ifReached(fetch(request)));
  } else {
    response = await networkFirst(request, () => storedPage(file, path, new URL(request.url).search));
  }
  return response ?? (request.mode === "navigate" ? unreachable(path) : Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(root.length);
  const file = fileAt(path);
  if (request.method === "GET" && request.url.startsWith(root) && (file || request.mode === "navigate")) {
    event.respondWith(answer(request, file, path));
  }
});
