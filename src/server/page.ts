import { fileURLToPath } from "node:url";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** Serves the built page. `address` is where others reach it, for the links that it hands out. */
export async function page(
  app: FastifyInstance,
  { address }: { readonly address: () => string },
): Promise<void> {
  // Helmet's further headers assume HTTPS, and break the page or fill the console on a home network.
  app.addHook("onRequest", (_, reply, done) => {
    reply.headers({
      "content-security-policy": POLICY,
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
    });
    done();
  });
  const root = fileURLToPath(new URL("../web", import.meta.url));
  await app.register(files, { root, wildcard: false });
  app.get("/site.json", () => ({ address: address() }));
}
