import { Readable } from "node:stream";
import * as z from "zod";
import type { Host } from "../../host/host.js";
import type { JsonApi } from "../http/json-api.js";
import type { EventStreams } from "../http/streams.js";
import * as answers from "./answers.js";
import { accountOf, callerOf, MATCH, waitingCallerOf } from "./caller.js";
import * as requests from "./requests.js";

const { matchParams: params, versionQuery: querystring } = requests;

export function watchRoutes(api: JsonApi, host: Host, streams: EventStreams): void {
  api.get(
    MATCH,
    { schema: { summary: "A snapshot", params, querystring, response: { 200: answers.snapshot } } },
    (request) => host.snapshot(request.params.id, callerOf(request), request.query.version),
  );

  api.get(
    `${MATCH}/board`,
    {
      schema: {
        summary: "The position in words",
        params,
        querystring,
        response: { 200: answers.board },
      },
    },
    (request) => host.board(request.params.id, callerOf(request), request.query.version),
  );

  api.get(
    `${MATCH}/log`,
    {
      schema: {
        summary: "What has happened",
        params,
        querystring: requests.afterQuery,
        response: { 200: answers.log },
      },
    },
    (request) => host.log(request.params.id, callerOf(request), request.query.after),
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
        headers: requests.resumeHeader,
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
    `${MATCH}/solution`,
    {
      schema: {
        summary: "The solution or the secret of a finished game for one",
        params,
        response: { 200: answers.solution },
      },
    },
    (request, reply) => host.solution(request.params.id, waitingCallerOf(reply)),
  );

  api.get(
    `${MATCH}/review`,
    {
      schema: {
        summary: "A finished match beside the best play",
        params,
        querystring: requests.afterQuery,
        response: { 200: answers.review },
      },
    },
    async (request, reply) => {
      const review = await host.review(
        request.params.id,
        waitingCallerOf(reply),
        request.query.after,
      );
      return Buffer.from(await review.arrayBuffer());
    },
  );
}
