/** What is used here of a service worker's globals, which the compiler cannot have beside a page's. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "fetch",
    listener: (event: WorkerEvent) => void,
  ): void;
};

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** A network that is there and does not answer is as good as none. */
const PATIENCE_MS = 3000;
/** These have another name whenever they change. */
const NAMED_BY_CONTENT = /^(assets\/|scripts\/part-)/;

/** Keeps a copy of a site's files, and answers from it when the network does not. A new build is thus seen at once. */
export function keepOffline(files: readonly string[], build: string): void {
  const { scope } = self.registration;
  // Other sites at this origin have caches too.
  const prefix = `turnwise ${scope} `;
  const name = prefix + build;
  const urls = new Set(files.map((file) => new URL(file, scope).href));
  let isAway = false;

  async function install(): Promise<void> {
    const cache = await caches.open(name);
    await cache.addAll(Array.from(urls, (url) => new Request(url, { cache: "no-cache" })));
    await self.skipWaiting();
  }

  async function activate(): Promise<void> {
    for (const other of await caches.keys())
      if (other.startsWith(prefix) && other !== name) await caches.delete(other);
    await self.clients.claim();
  }

  /** The page decides for all its files, so that they are of one build, and the wait comes only once. */
  async function answer(request: Request, url: string): Promise<Response> {
    const kept = await caches.match(url, { cacheName: name });
    const isPage = request.mode === "navigate";
    if (kept === undefined) return fetch(request);
    if (!isPage && (isAway || NAMED_BY_CONTENT.test(url.slice(scope.length)))) return kept;
    const silence = new Promise<undefined>((resolve) => isPage && setTimeout(resolve, PATIENCE_MS));
    const fresh = await Promise.race([
      fetch(request, { cache: "no-cache" }).catch(() => {}),
      silence,
    ]);
    const isGood = fresh !== undefined && fresh.status < 400;
    if (isPage) isAway = !isGood;
    return isGood ? fresh : kept;
  }

  self.addEventListener("install", (event) => event.waitUntil(install()));
  self.addEventListener("activate", (event) => event.waitUntil(activate()));
  self.addEventListener("fetch", (event) => {
    const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
    if (urls.has(url)) event.respondWith(answer(event.request, url));
  });
}
