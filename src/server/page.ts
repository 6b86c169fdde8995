import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { boardPaths, type BuiltBoard, readBuiltBoard, typeOf } from "./boards/built-board.js";
import { requestPath } from "./http/addresses.js";

export const POLICY: string = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "media-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** Drawing programs put styles inside an SVG. Opened by itself, it can still run and fetch nothing. */
const SVG_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

/** What the page shows. */
export interface PageOptions {
  /** By the game's name: what `buildBoard` gave, or a folder that holds a built board. */
  readonly boards?: Readonly<Record<string, BuiltBoard | string | URL>>;
  /** Gives the address at which others reach the page, for links made on the server's own machine. */
  readonly address?: () => string;
}

/** The page, as a Fastify plugin. It needs `turnwiseApi` under the same prefix. */
export async function turnwisePage(app: FastifyInstance, options: PageOptions): Promise<void> {
  // Helmet's further headers assume HTTPS, and break the page or fill the console on a home network.
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers({
      "content-security-policy": POLICY,
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
    });
    // The page's links are relative, so under a prefix it needs the closing slash.
    if (requestPath(request) === app.prefix)
      void reply.redirect(`.${app.prefix.slice(app.prefix.lastIndexOf("/"))}/`);
    else done();
  });
  const root = fileURLToPath(new URL("../web", import.meta.url));
  await app.register(files, { root, wildcard: false, decorateReply: false });

  const boards: Record<string, object> = {};
  for (const [game, given] of Object.entries(options.boards ?? {})) {
    const isFolder = typeof given === "string" || given instanceof URL;
    boards[game] = serveBoard(
      app,
      `boards/${game}/`,
      isFolder ? await readBuiltBoard(given) : given,
    );
  }
  app.get("/site.json", () => ({ address: options.address?.(), boards }));
}

/** Gives the paths of the files that the page asks for by itself. */
function serveBoard(app: FastifyInstance, folder: string, board: BuiltBoard): object {
  for (const [name, contents] of board.files) {
    const etag = `"${createHash("sha256").update(contents).digest("base64url")}"`;
    const headers = {
      etag,
      "cache-control": "no-cache",
      "content-type": typeOf(name) ?? "application/octet-stream",
      ...(name.endsWith(".svg") && { "content-security-policy": SVG_POLICY }),
    };
    app.get(`/${folder}${name}`, (request, reply) => {
      const isKnown = request.headers["if-none-match"]?.includes(etag);
      return isKnown
        ? reply.code(304).headers({ etag }).send()
        : reply.headers(headers).send(contents);
    });
  }
  return boardPaths(folder, board);
}
