import { onTestFinished } from "vitest";
import { orThrow } from "../../../src/base/result.js";
import { BIN, start } from "../cli.js";

/** Starts a real server process. The caller stops it. */
export async function launchServer(database, args = [], { wrapper = [], ...options } = {}) {
  const command = [
    ...wrapper,
    process.execPath,
    BIN,
    "serve",
    "--port",
    "0",
    "--rate-limit",
    "0",
    "--database",
    database,
    ...args,
  ];
  const { child, shows, ended } = start(command[0], command.slice(1), options);
  const output = await shows(/^http\S+\n/);
  // What it prints is then not where it listens, which only its log tells.
  const url = args.includes("--public-url")
    ? /listening at (http[^"]+)/.exec((await shows("listening at")).stderr)[1]
    : output.stdout.trim();

  /** Makes one request, and gives its status, its headers, its text and that text as JSON. */
  async function call(path, { body, token, key, headers } = {}) {
    const response = await fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { "idempotency-key": key }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = /\bjson\b/.test(response.headers.get("content-type"));
    return {
      status: response.status,
      headers: response.headers,
      text,
      json: isJson ? JSON.parse(text) : undefined,
    };
  }

  return {
    url,
    port: new URL(url).port,
    output,
    child,
    call,
    create: async (game, more) => (await call("/api/matches", { body: { game, ...more } })).json,
    move: ({ id, token }, move, { key, ...more } = {}) =>
      call(`/api/matches/${id}/moves`, { body: { move, ...more }, token, key }),
    get: ({ id, token }, path = "", headers) =>
      call(`/api/matches/${id}${path}`, { token, headers }),
    stop: (signal = "SIGKILL") => (child.kill(signal), ended),
  };
}

/** Starts a server that is killed after the test. */
export async function startServer(...args) {
  const server = await launchServer(...args);
  onTestFinished(() => server.stop());
  return server;
}

/** Jugs that can be poured for ever, each pour moving water. */
export const ENDLESS = {
  options: {
    jugs: [
      { capacity: 1, amount: 1 },
      { capacity: 1, amount: 0 },
    ],
    goal: { jug: 0, amount: 2 },
  },
};
export const pourAt = (version) => ({ from: version % 2, to: (version + 1) % 2 });

/** Starts a match through a client, and joins each invited seat. Gives a token and a client for each person. */
export async function meet(client, game, terms) {
  const { id, token, invitations } = orThrow(await client.create(game, terms));
  const tokens = [token];
  for (const { invitation } of invitations)
    tokens.push(orThrow(await client.match(id).join(invitation)).token);
  return { id, tokens, players: tokens.map((each) => client.match(id, each)) };
}
