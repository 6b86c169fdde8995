import cors from "@fastify/cors";
import { fastify, type FastifyInstance, LogController } from "fastify";
import { isObject } from "../base/json.js";
import { addressOf, isLoopback, requestPath } from "./http/addresses.js";
import { HttpError, sendProblem } from "./http/problem.js";

/** How long requests that are under way get to finish, once the server is told to stop. */
const GRACE_MS = 5000;

export interface ListenOptions {
  readonly host: string;
  /** The default is the usual port, or any free one if that is in use. */
  readonly port?: number;
  readonly publicUrl?: URL;
  /** The origins of other sites whose pages may call the API. */
  readonly cors?: readonly string[];
  /** The addresses of proxies whose X-Forwarded-For is believed, or how many stand in front. */
  readonly trustProxy?: readonly string[] | number;
  readonly logLevel: string;
}

export interface Serving {
  readonly address: string;
  close(): Promise<void>;
}

/** Serves what `mount` adds to an app, with all that an application would otherwise put round it. */
export async function listen(
  options: ListenOptions,
  usualPort: number,
  mount: (app: FastifyInstance, address: () => string) => Promise<void>,
): Promise<Serving> {
  const { publicUrl, trustProxy } = options;
  const app = fastify({
    logger: { level: options.logLevel, stream: process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    // Fastify itself trusts nobody when it is given a number.
    trustProxy: typeof trustProxy === "number" ? (_, hop) => hop < trustProxy : trustProxy?.join(),
    requestTimeout: 30_000,
    // Fastify's own 503 for this is no problem document. Such a request is simply served.
    return503OnClosing: false,
    frameworkErrors: sendProblem,
  });
  try {
    await guard(app, options);
    let address = "";
    await mount(app, () => address);
    const port = await openPort(app, options, usualPort);
    address = publicUrl?.href.replace(/\/$/, "") ?? addressOf(options.host, port);
    // The page's own links are relative, so under a path it needs the closing slash.
    return {
      address: new URL(address).pathname === "/" ? address : `${address}/`,
      close: () => close(app),
    };
  } catch (thrown) {
    await app.close().catch(() => {});
    throw thrown;
  }
}

async function guard(
  app: FastifyInstance,
  { host, publicUrl, cors: origins, logLevel }: ListenOptions,
): Promise<void> {
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(() => {
    throw new HttpError(
      404,
      "NoSuchRoute",
      "There is no such route. /api/openapi.json lists them.",
    );
  });
  // Headers are left out, since they hold the token.
  if (logLevel === "info")
    app.addHook("onResponse", (request, { statusCode: status, elapsedTime }, done) => {
      const { log, method } = request;
      log.info(
        { method, path: requestPath(request), status, ms: Math.round(elapsedTime) },
        "request",
      );
      done();
    });
  if (isLoopback(host)) {
    // Another site can point its own name at 127.0.0.1, and a browser then lets it read what is here.
    app.addHook("onRequest", ({ hostname }, _, done) => {
      const isOurs = isLoopback(hostname) || hostname.toLowerCase() === publicUrl?.hostname;
      const detail = "This server answers to another name only if that is its --public-url.";
      done(isOurs ? undefined : new HttpError(403, "WrongHost", detail));
    });
  }
  if (origins !== undefined) {
    await app.register(cors, {
      origin: origins.includes("*") ? "*" : [...origins],
      exposedHeaders: ["location", "retry-after", "idempotent-replayed"],
      maxAge: 3600,
    });
  }
}

async function openPort(
  app: FastifyInstance,
  { host, port }: ListenOptions,
  usual: number,
): Promise<number> {
  try {
    return portOf(await app.listen({ host, port: port ?? usual }));
  } catch (thrown) {
    if (!isObject(thrown) || thrown.code !== "EADDRINUSE") throw thrown;
    if (port !== undefined)
      throw new Error(`Port ${port} is in use. Choose another, or 0 for any.`, { cause: thrown });
    return portOf(await app.listen({ host, port: 0 }));
  }
}

function portOf(address: string): number {
  return Number(address.split(":").at(-1));
}

async function close(app: FastifyInstance): Promise<void> {
  // A kept-alive connection whose request ends after the close began would otherwise stay for a minute.
  const idle = setInterval(() => app.server.closeIdleConnections(), 50);
  const overdue = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(idle);
  clearTimeout(overdue);
}
