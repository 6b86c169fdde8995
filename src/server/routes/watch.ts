import { Readable } from "node:stream";
import * as z from "zod";
import type { Host } from "../../host/host.js";
import type { Api } from "../json-api.js";
import * as schemas from "../schemas.js";
import type { EventStreams } from "../streams.js";
import { accountOf, callerOf, MATCH, waitingCallerOf } from "./request.js";

const { matchParams: params, versionQuery: querystring } = schemas;

export function watchRoutes(api: Api, host: Host, streams: EventStreams): void {
  api.get(
    MATCH,
    { schema: { summary: "A snapshot", params, querystring, response: { 200: schemas.snapshot } } },
    (request) => host.snapshot(request.params.id, callerOf(request), request.query.version),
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
    (request) => host.board(request.params.id, callerOf(request), request.query.version),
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
      const lastSeen = request.headers["last-event-id"];
      const caller = callerOf(request);
      const feed = await host.follow(request.params.id, caller, lastSeen);
      const account = await accountOf(request, host);
      await streams.send(reply, feed, { client: caller.client, account });
      return reply;
    },
  );

  const file = {
    description: "The save file",
    content: { "application/jsonl": { schema: z.string() } },
  };
  api.get(
    `${MATCH}/record`,
    { schema: { summary: "A finished match's save file", params, response: { 200: file } } },
    async (request, reply) => {
      const { id } = request.params;
      const { game, pieces } = await host.record(id, callerOf(request));
      return reply
        .type("application/jsonl")
        .header("content-disposition", `attachment; filename="${game}-${id}.save"`)
        .send(Readable.from(pieces, { objectMode: false }));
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
    async (request, reply) => {
      const review = await host.review(request.params.id, waitingCallerOf(reply));
      return Buffer.from(await review.arrayBuffer());
    },
  );
}
