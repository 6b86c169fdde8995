// What a host or a proxy in front of the server relies on.
import { describe, expect, test } from "vitest";
import { startTurnwise, turnwise } from "./support/cli.js";
import { startServer } from "./support/server.js";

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
    const { hostname } = await addressWith({ PORT: "", TURNWISE_HOST: "", HOST: "0.0.0.0" });
    expect(hostname).toBe("127.0.0.1");
  });

  test("is named when its port is no port", async () => {
    expect(await turnwise(SERVE, { env: { ...process.env, PORT: "http" } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("PORT"),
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

  test.each(["true", "1,127.0.0.1", "1 --trust-proxy 2", "8080"])("refuses %s", async (value) => {
    expect(await turnwise(`${SERVE} --port 0 --trust-proxy ${value}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("or else their number"),
    });
  });
});
