// Keeps one whole version of the site. A browser switches to a worker only once it has installed,
// and this one installs only when it holds every file of its version, each checked.

const VERSION = {{ version | tojson }};
const FILES = {{ files | tojson }};
const SHELL = "index.html";
const AT_ONCE = 4;

// One host may carry several sites, and their caches share a list.
const FAMILY = `judge ${registration.scope} `;
const CACHE = FAMILY + VERSION;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const name = new URL(event.request.url).pathname.slice(new URL(registration.scope).pathname.length) || SHELL;
  if (event.request.method === "GET" && (name === SHELL || Object.hasOwn(FILES, name))) {
    event.respondWith(respond(name, event.request));
  }
});

async function install() {
  const cache = await caches.open(CACHE);
  const waiting = Object.keys(FILES);
  const work = async () => {
    while (waiting.length) {
      const name = waiting.pop();
      await cache.put(name, await file(name));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await cache.put(SHELL, await shell());
}

/** A file that is named after its contents may be left from another version, or an earlier try. */
async function file(name) {
  const kept = name.includes("/") && (await caches.match(name));
  return kept || fetch(name, { integrity: FILES[name], cache: "no-cache" });
}

/** Some hosts add to HTML or redirect it, so the shell is known by its version, and copied. */
async function shell() {
  const response = await fetch(SHELL, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(VERSION) || !html.includes("</html>")) {
    throw new Error("The shell is not whole, or is that of another version.");
  }
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(name, request) {
  return (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
