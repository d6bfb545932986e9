// A site's service worker. It keeps one edition of the site's files, and answers from those.

/** Put before this script by internal/classroom/handout, so that the script changes whenever a file does. */
declare const edition: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(task: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;

// One host may hold many sites, which share its caches.
const prefix = `playproof ${registration.scope} `;
const cacheName = prefix + edition.version;
const addresses = edition.files.map((name) => registration.scope + name);

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    addresses.map(async (address) => {
      // The query gets past any cache on the way that still holds the last edition.
      const response = await fetch(`${address}?${edition.version}`, { cache: "reload" });
      if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
      // Some hosts redirect index.html to its folder, and a browser refuses a stored redirect.
      await cache.put(address, new Response(await response.blob()));
    }),
  );
  await skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (!addresses.includes(address)) return;
  event.respondWith(caches.match(address, { cacheName }).then((kept) => kept ?? fetch(event.request)));
});

export {};
