import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { onTestFinished } from "vitest";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves a folder's files, and does nothing else, until it is stopped or the test is over. */
export async function serveFiles(root) {
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, "http://here").pathname.replace(/\/$/, "/index.html");
    const contents = await readFile(join(root, path)).catch(() => undefined);
    response.writeHead(contents ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
    });
    response.end(contents);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, port: server.address().port, stop };
}
