import type { FastifyRequest } from "fastify";
import * as z from "zod";
import { applyMove, applyUndo, type Entry, type Match } from "../core/match.js";
import { formatRecord, type MatchRecord } from "../core/record.js";
import { reject, type Rejection } from "../core/rejection.js";
import type { Result } from "../core/result.js";
import type { Seat } from "../core/vocabulary.js";
import type { Command } from "./commands.js";
import type { Host } from "./host.js";
import type { HostedMatch } from "./hosted-match.js";
import type { Api } from "./json-api.js";
import { Refusal } from "./problem.js";
import * as schemas from "./schemas.js";
import { createMatch, joinMatch } from "./seating.js";
import { boardOf, seatOf, snapshotOf, viewerOf } from "./snapshot.js";

const MATCH = "/api/matches/:id";
const { matchParams: params, keyHeader: headers, versionQuery: querystring } = schemas;

export function lobbyRoutes(api: Api, host: Host): void {
  api.get(
    "/healthz",
    { schema: { summary: "Whether the database answers" }, config: { rateLimit: false } },
    async () => {
      await host.store.journal.read("", 0, 1);
      return { status: "ok" };
    },
  );

  api.get(
    "/api/games",
    { schema: { summary: "The games", response: { 200: z.array(schemas.gameInfo) } } },
    () => Array.from(host.catalogue.values(), ({ info }) => info),
  );

  api.post(
    "/api/matches",
    {
      schema: {
        summary: "Start a match",
        body: schemas.createBody,
        response: { 201: schemas.created },
      },
    },
    async (request, reply) => {
      const created = await createMatch(host, request.body);
      return reply
        .code(201)
        .header("location", `${api.prefix}/api/matches/${created.id}`)
        .send(created);
    },
  );

  api.post(
    `${MATCH}/join`,
    {
      schema: {
        summary: "Spend an invitation",
        params,
        headers,
        body: schemas.joinBody,
        response: { 200: schemas.joined },
      },
    },
    (request) =>
      joinMatch(host, request.params.id, request.body, request.headers["idempotency-key"]),
  );
}

export function playRoutes(api: Api, host: Host): void {
  const response = { 200: schemas.snapshot };

  async function submit(
    id: string,
    request: FastifyRequest,
    command: Omit<Command, "seat">,
  ): Promise<unknown> {
    const { hosted, seat } = await host.handle(id, {
      ...command,
      seat: (now) => seatOf(now, tokenOf(request)),
    });
    return snapshotOf(hosted, seat);
  }

  api.post(
    `${MATCH}/moves`,
    { schema: { summary: "Make a move", params, headers, body: schemas.moveBody, response } },
    (request) => {
      const { move, text, expectedVersion } = request.body;
      const apply: Command["apply"] = (hosted, seat) =>
        text === undefined
          ? applyMove(hosted.game, hosted.match, seat, move)
          : applyText(hosted, seat, text);
      return submit(request.params.id, request, {
        apply,
        expectedVersion,
        key: request.headers["idempotency-key"],
      });
    },
  );

  api.post(
    `${MATCH}/undo`,
    { schema: { summary: "Take back a move", params, headers, body: schemas.undoBody, response } },
    (request) =>
      submit(request.params.id, request, {
        apply: ({ game, match }, seat) => applyUndo(game, match, seat),
        expectedVersion: request.body?.expectedVersion,
        key: request.headers["idempotency-key"],
      }),
  );

  api.get(
    `${MATCH}/hint`,
    { schema: { summary: "The best move", params, response: { 200: schemas.hint } } },
    async (request) => {
      const hosted = await host.store.load(request.params.id);
      const { game, match } = hosted;
      const seat = seatOf(hosted, tokenOf(request));
      const { toMove } = game.status(match.state);
      if (!toMove?.includes(seat))
        throw new Refusal(
          422,
          toMove ? "NotYourTurn" : "MatchOver",
          "A hint is for a seat that is to move.",
        );
      return host.thinkers.ask(host.catalogue.get(game.name)!, {
        type: "hint",
        view: game.view(match.state, seat),
        seat,
      });
    },
  );
}

export function watchRoutes(api: Api, host: Host): void {
  const { store } = host;

  api.get(
    MATCH,
    { schema: { summary: "A snapshot", params, querystring, response: { 200: schemas.snapshot } } },
    async (request) => {
      const latest = await store.load(request.params.id);
      const viewer = viewerOf(latest, tokenOf(request));
      return snapshotOf(
        await store.at(latest, request.query.version ?? latest.match.version),
        viewer,
      );
    },
  );

  api.get(
    `${MATCH}/board`,
    {
      schema: {
        summary: "The position in words",
        params,
        querystring,
        response: { 200: schemas.board },
      },
    },
    async (request) => {
      const latest = await store.load(request.params.id);
      const viewer = viewerOf(latest, tokenOf(request));
      const { version = latest.match.version } = request.query;
      const hosted = await store.at(latest, version);
      const needsBefore = version > 0 && latest.game.text?.describe !== undefined;
      return boardOf(hosted, needsBefore ? await store.at(latest, version - 1) : undefined, viewer);
    },
  );

  const events = {
    description: "A snapshot for each version",
    content: { "text/event-stream": { schema: z.string() } },
  };
  api.get(
    `${MATCH}/stream`,
    {
      schema: {
        summary: "Live updates",
        params,
        headers: schemas.resumeHeader,
        response: { 200: events },
      },
      exposeHeadRoute: false,
    },
    async (request, reply) => {
      const latest = await store.load(request.params.id);
      await host.streams.open(
        reply,
        latest,
        viewerOf(latest, tokenOf(request)),
        request.headers["last-event-id"],
      );
      return reply;
    },
  );

  /** A record holds every secret. */
  async function finishedRecord(id: string, request: FastifyRequest): Promise<MatchRecord> {
    const latest = await store.load(id);
    viewerOf(latest, tokenOf(request));
    if (latest.game.status(latest.match.state).outcomes === undefined)
      throw new Refusal(409, "MatchNotOver", "This is shown once the match is over.");
    const entries: Entry[] = [];
    for await (const { match } of store.history(latest)) if (match.entry) entries.push(match.entry);
    return { header: latest.match.header, entries };
  }

  const file = {
    description: "The save file",
    content: { "application/jsonl": { schema: z.string() } },
  };
  api.get(
    `${MATCH}/record`,
    { schema: { summary: "A finished match's save file", params, response: { 200: file } } },
    async (request, reply) => {
      const record = await finishedRecord(request.params.id, request);
      const { game, id } = record.header;
      return reply
        .type("application/jsonl")
        .header("content-disposition", `attachment; filename="${game}-${id}.save"`)
        .send(formatRecord(record));
    },
  );

  api.get(
    `${MATCH}/review`,
    {
      schema: {
        summary: "A finished match beside the best play",
        params,
        response: { 200: schemas.review },
      },
    },
    async (request) => {
      const record = await finishedRecord(request.params.id, request);
      return host.thinkers.ask(host.catalogue.get(record.header.game)!, { type: "review", record });
    },
  );
}

/** Another scheme, such as a proxy's Basic, is not for us. */
function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer\b *(.*)$/i.exec(request.headers.authorization ?? "")?.[1];
}

function applyText(
  { game, match }: HostedMatch,
  seat: Seat,
  line: string,
): Result<Match, Rejection> {
  if (game.text === undefined)
    return reject("MalformedMove", `${game.name} has no text. Send a move.`);
  const move = game.text.parse(line.trim(), game.view(match.state, seat), seat);
  return move.ok ? applyMove(game, match, seat, move.value) : reject("UnreadableMove", move.error);
}
