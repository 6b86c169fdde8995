// What a host or a proxy in front of the server relies on.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect as dial } from "node:net";
import { join } from "node:path";
import compression from "compression";
import { fastify } from "fastify";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/client/index.js";
import { turnwiseApi } from "../../src/server/api.js";
import { ROOT, run, startTurnwise, turnwise } from "../support/cli.js";
import { dice } from "../support/dice.js";
import { startServer } from "../support/servers/server.js";

const SERVE = "serve jugs --database :memory:";

describe("the environment", () => {
  async function addressWith(variables, flags = "") {
    const { shows } = startTurnwise(SERVE + flags, { env: { ...process.env, ...variables } });
    return new URL((await shows(/^http\S+\n/)).stdout);
  }

  test("gives the port and the host, unless a flag does", async () => {
    const { port } = await addressWith({ PORT: "0" });
    expect(port).not.toBe("8470");
    const given = { PORT: port, TURNWISE_HOST: "127.0.0.2" };
    expect((await addressWith(given)).host).toBe(`127.0.0.2:${port}`);
    const flagged = await addressWith(given, " --port 0 --host 127.0.0.1");
    expect([flagged.hostname, flagged.port === port]).toEqual(["127.0.0.1", false]);
  });

  test("opens nothing to the network by HOST, or by an empty variable", async () => {
    const { hostname } = await addressWith({ PORT: "0", TURNWISE_HOST: "", HOST: "0.0.0.0" });
    expect(hostname).toBe("127.0.0.1");
  });

  test("is named when its port is no port", async () => {
    expect(await turnwise(SERVE, { env: { ...process.env, PORT: "http" } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("PORT"),
    });
  });
});

describe("an operator's server", () => {
  test("limits each client's rate, by the address that a trusted proxy gives", async () => {
    const limited = await startServer(":memory:", [
      "jugs",
      "--rate-limit",
      "2",
      "--trust-proxy",
      "127.0.0.1",
    ]);
    const from = (address, path = "/api/games") =>
      limited.call(path, { headers: { "x-forwarded-for": address } });
    await from("192.0.2.1");
    await from("192.0.2.1");
    expect(await from("192.0.2.1")).toMatchObject({
      status: 429,
      json: { status: 429, code: "TooManyRequests" },
    });
    expect([
      (await from("192.0.2.2")).status,
      (await from("192.0.2.1", "/healthz")).status,
    ]).toEqual([200, 200]);
  });

  test("opens no stream once it is stopping", async () => {
    const stopping = await startServer(":memory:", ["jugs"]);
    const path = `/api/matches/${(await stopping.create("jugs")).id}/stream`;
    const late = dial(stopping.port, "127.0.0.1");
    await new Promise((sent) => late.write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\n`, sent));
    const open = await fetch(stopping.url + path);
    const stopped = stopping.stop("SIGTERM");
    await open.text().catch(() => {});
    late.write("\r\n");
    expect((await late.toArray()).join("")).toContain('"code":"Stopping"');
    expect((await stopped).status).toBe(0);
  });

  test("answers to its public name in any case, and prints an address at which the page works", async () => {
    const { url, output } = await startServer(":memory:", [
      "jugs",
      "--public-url",
      "https://example.org/play",
    ]);
    expect(output.stdout).toBe("https://example.org/play/\n");
    const asked = get(`${url}/healthz`, { headers: { host: "Example.ORG" } });
    expect((await once(asked, "response"))[0].resume().statusCode).toBe(200);
  });

  test.each([
    ["example.org", "must be a whole address"],
    ["https://example.org/app", "nothing after its host"],
  ])("refuses the origin %s, which no browser would send", async (origin, message) => {
    expect(
      await turnwise(`serve jugs --database :memory: --port 0 --cors ${origin}`),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("says so when its port is taken", async () => {
    const server = await startServer(":memory:", ["jugs"]);
    expect(await turnwise(`serve jugs --database :memory: --port ${server.port}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is in use"),
    });
  });
});

describe("--trust-proxy", () => {
  test("with a number believes that many proxies, and nothing that the client adds", async () => {
    const server = await startServer(":memory:", "jugs --rate-limit 1 --trust-proxy 1".split(" "));
    const statuses = [];
    for (const chain of ["192.0.2.1", "192.0.2.2", "203.0.113.9, 192.0.2.1"]) {
      const headers = { "x-forwarded-for": chain };
      statuses.push((await server.call("/api/games", { headers })).status);
    }
    expect(statuses).toEqual([200, 200, 429]);
  });

  test("does not take each port of a forwarded address for a client", async () => {
    const server = await startServer(":memory:", "jugs --rate-limit 1 --trust-proxy 1".split(" "));
    const statuses = [];
    for (const address of ["192.0.2.1:40", "192.0.2.1:41", "[2001:db8::1]:40", "2001:db8::1"]) {
      const headers = { "x-forwarded-for": address };
      statuses.push((await server.call("/api/games", { headers })).status);
    }
    expect(statuses).toEqual([200, 429, 200, 429]);
  });

  test.each(["true", "1,127.0.0.1", "1 --trust-proxy 2", "8080", "1.2"])(
    "refuses %s",
    async (value) => {
      expect(await turnwise(`${SERVE} --port 0 --trust-proxy ${value}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("or else their number"),
      });
    },
  );
});

describe("openapi.json's server and paths lead to the routes", () => {
  const routeIn = ({ servers: [{ url }], paths }, at) =>
    new URL(url, at).href.replace(/\/$/, "") +
    Object.keys(paths).find((path) => path.endsWith("/api/games"));

  test("at the public URL", async () => {
    const server = await startServer(":memory:", [
      "jugs",
      "--public-url",
      "https://example.org/play/",
    ]);
    const { json } = await server.call("/api/openapi.json");
    expect(json.servers).toEqual([{ url: "https://example.org/play" }]);
  });

  test.each(["", "/my/games"])("under a proxy's path, and the prefix %j", async (prefix) => {
    const app = fastify().register(turnwiseApi, { prefix, games: [dice], database: ":memory:" });
    onTestFinished(() => app.close());
    const document = (await app.inject(`${prefix}/api/openapi.json`)).json();
    const api = `https://example.org/play${prefix}/api`;
    expect(routeIn(document, `${api}/openapi.json`)).toBe(`${api}/games`);
  });
});

test("a stream gets through a proxy that compresses", async () => {
  const server = await startServer(":memory:", ["jugs"]);
  const compress = compression();
  const proxy = createServer((request, response) => {
    const passOn = (answer) =>
      answer.on("error", () => {}).pipe(response.writeHead(answer.statusCode, answer.headers));
    compress(request, response, () => get(server.url + request.url, passOn));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy, "listening");
  const address = `http://127.0.0.1:${proxy.address().port}`;
  expect((await fetch(`${address}/api/games`)).headers.get("content-encoding")).toBe("gzip");

  const { id } = await server.create("jugs");
  for await (const { value } of connect(address)
    .match(id)
    .stream({ signal: AbortSignal.timeout(20_000) }))
    return void expect(value.version).toBe(0);
  expect.unreachable("The stream was held back.");
});

test("an application mounts the API in its own Fastify, with limits of its own", async () => {
  const { stdout, stderr } = await run(process.execPath, [join(ROOT, "test/fixtures/mounted.js")]);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({
    own: "text stays allowed",
    hint: { from: 2, to: 1 },
    tooLong: "MatchTooLong",
    tooManyStreams: 503,
    endlessHint: "ThinkingTooLong",
    hintAfterwards: true,
    uncached: [1, 2, 2],
  });
});
