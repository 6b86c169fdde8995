import type { FastifyRequest } from "fastify";
import * as z from "zod";
import type { Entry } from "../../core/match.js";
import { formatRecord, type MatchRecord } from "../../record/record.js";
import type { Host } from "../host.js";
import { requireOver } from "../hosted-match.js";
import type { Api } from "../json-api.js";
import * as schemas from "../schemas.js";
import { boardOf, snapshotOf, viewerOf } from "../snapshot.js";
import { MATCH, tokenOf } from "./request.js";

const { matchParams: params, versionQuery: querystring } = schemas;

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
    requireOver(latest);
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
