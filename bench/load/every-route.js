// Sends the largest inputs to every route. A tour is the requests for one game or one long match.
import assert from "node:assert/strict";
import { asciiJson } from "../../dist/base/escape.js";
import { BUILT_IN } from "../../dist/games/list.js";
import { applyMove, startMatch } from "../../dist/index.js";
import { range } from "../range.js";
import { withJournal } from "./database.js";
import { BODIES, GAMES } from "./largest-inputs.js";

/** In characters, whatever was sent. */
const LONGEST_DETAIL = 1001;
/** A long match's stream repeats its position at every version, which can come to many gigabytes. */
const MOST_STREAMED = 2 ** 26;
const ROUTES_WITH_FIELDS = [
  "/join",
  "/invitations",
  "/invitations/check",
  "/call-off",
  "/undo",
  "/takeback",
];

/**
 * Gives a function that sends one request, checks that its answer has the `status` or one of a
 * list of them, and gives the answer's bytes. A tour takes this function, or any that wraps it.
 */
export function sender(address) {
  return async ({ label, path, body, token, headers, status = 200, until }) => {
    const answer = await fetch(`${address}${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    const bytes = await read(answer.body, until);
    const sight = `${label}: ${answer.status} ${bytes.subarray(0, 200)}`;
    assert.ok([status].flat().includes(answer.status), sight);
    assert.ok(
      answer.ok || JSON.parse(bytes).detail.length <= LONGEST_DETAIL,
      `${sight}… is too long.`,
    );
    return bytes;
  };
}

/** Reads to the end of a body, or of the event whose id is `until`. */
async function read(body, until) {
  const chunks = [];
  let [size, isLast] = [0, false];
  for await (const chunk of body ?? []) {
    const tail = Buffer.concat([chunks.at(-1)?.subarray(-16) ?? Buffer.alloc(0), chunk]);
    chunks.push(chunk);
    size += chunk.length;
    isLast ||= tail.includes(`id: ${until}\n`);
    if (size > MOST_STREAMED || (isLast && tail.subarray(-2).toString() === "\n\n")) break;
  }
  return Buffer.concat(chunks);
}

/** Starts a match, and takes every seat of it. */
async function start(send, game, options) {
  const label = "POST /matches";
  const created = await send({ label, path: "/api/matches", body: { game, options }, status: 201 });
  const { id, token, invitations } = JSON.parse(created);
  const path = `/api/matches/${id}`;
  const tokens = [token];
  for (const { invitation } of invitations) {
    const body = { invitation, name: "é".repeat(40) };
    tokens.push(JSON.parse(await send({ label: "POST /join", path: `${path}/join`, body })).token);
  }
  return { id, path, tokens };
}

/** Gives `send` for the routes of one match, where `seat` stands for a token. */
function within(send, { path, tokens }) {
  return (route, what, { seat = 0, ...request } = {}) => {
    const label = `${request.body ? "POST" : "GET"} /matches/:id${route}: ${what}`;
    return send({ label, path: path + route, token: tokens[seat % tokens.length], ...request });
  };
}

async function sendInputs(send, { game, options: allOptions, tables, moves }) {
  await send({ label: "GET /games", path: "/api/games" });
  await send({ label: "GET /lobby", path: "/api/lobby" });
  for (const [what, fields, status] of BODIES) {
    const body = { game, ...fields };
    await send({ label: `POST /matches: ${what}`, path: "/api/matches", body, status });
  }
  for (const [what, options, status] of allOptions) {
    const body = { game, options };
    await send({ label: `POST /matches: ${what}`, path: "/api/matches", body, status });
    await send({
      label: `POST /games/:game/seats: ${what}`,
      path: `/api/games/${game}/seats`,
      body: { options },
      status: status === 201 ? 200 : status,
    });
  }
  for (const [table, options] of tables) {
    const ask = within(send, await start(send, game, options));
    await ask("/board", table);
    await ask("/hint", table, { status: [200, 422] });
    for (const [what, body, status] of moves)
      await ask("/moves", `${what}, with ${table}`, { body, status });
    for (const [what, body, status] of BODIES) {
      for (const route of ROUTES_WITH_FIELDS) await ask(route, what, { body, status });
    }
    await ask("/relist", table, { body: {}, status: [200, 409] });
    await ask("/resign", table, { body: {}, status: [200, 422] });
    await ask("/solution", table, { status: [200, 422, 503] });
  }
}

/** Starts a match, and writes its moves straight into the server's database, which is far quicker. */
export async function store(send, database, name, { options, moves, moveAt, eventAt }) {
  const started = await start(send, name, options);
  const game = Object.values(await BUILT_IN.get(name)()).find((each) => each.deal && each.text);
  let match = startMatch(game, options, { id: started.id }).value;
  const entryAt = (version) => {
    const [seat, move] = [version % started.tokens.length, moveAt(version)];
    if (eventAt)
      return { version: version + 1, type: "move", seat, move, events: [eventAt(version)] };
    match = applyMove(game, match, seat, move).value;
    return match.entry;
  };
  const rows = range(moves)
    .map(entryAt)
    .map((entry) => ({
      match: started.id,
      version: entry.version,
      body: asciiJson({ entry, gameVersion: game.version }),
    }));
  const stored = await withJournal(database, (journal) =>
    Promise.all(rows.map((row) => journal.append(row))),
  );
  assert.ok(stored.every(Boolean));
  return started;
}

async function visit(send, stored, { moves, last, ends }) {
  const ask = within(send, stored);
  const seat = moves;
  const late = Math.floor(0.98 * (moves + 1));
  const versionOf = async (...request) => JSON.parse(await ask(...request)).version;
  const resume = (seen, until) =>
    ask("/stream", `from version ${seen}`, { headers: { "last-event-id": seen }, until });

  assert.equal(await versionOf("", "the first load"), moves);
  assert.equal(await versionOf("", "the latest"), moves);
  assert.equal(await versionOf("/board", "the latest", { seat }), moves);
  assert.equal(await versionOf(`?version=${late}`, "late"), late);
  assert.equal(await versionOf(`/board?version=${late}`, "late"), late);
  await ask("/log", "the latest");
  await ask("/log?after=0", "the earliest");
  await ask("/stream", "the latest", { until: moves });
  await resume(0, moves);
  await ask("/hint", "the latest", { seat, status: [200, 422] });
  await ask("/moves", "a refused text", { seat, body: { text: "?!" }, status: 422 });
  assert.equal(await versionOf("/moves", "the last", { seat, body: last }), moves + 1);
  await ask("/undo", "one too many", { seat, body: {}, status: 422 });
  await ask("/record", "the whole", { status: ends ? 200 : 409 });
  // A whole review can take a minute, and asks no more of the server's thread than one part does.
  // A part may run out of time, but the server has by then done its share of the work.
  await ask("/review?after=0", "the first part", { status: ends ? [200, 503] : 409 });
  await ask("/rematch", "the same again", { body: {}, status: ends ? 200 : 409 });
  await ask("/rematch", "whether there is one");
  if (ends) await ask("/rematch/snapshot", "its first version");
}

/**
 * `prepare(send, database)` takes the file or URL of the server's database, and gives the function
 * that makes the tour. A long match can be toured once, since that plays its last move.
 */
export const TOURS = GAMES.flatMap((inputs) => [
  {
    name: `${inputs.game}, options and moves`,
    prepare: async (send) => () => sendInputs(send, inputs),
  },
  ...inputs.played.map((played) => ({
    name: `${inputs.game}, ${played.name}`,
    async prepare(send, database) {
      const stored = await store(send, database, inputs.game, played);
      return () => visit(send, stored, played);
    },
  })),
]);
