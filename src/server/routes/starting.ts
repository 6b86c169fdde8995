import type { RateLimitOptions } from "@fastify/rate-limit";
import * as z from "zod";
import type { Host } from "../../host/host.js";
import type { JsonApi } from "../http/json-api.js";
import * as answers from "./answers.js";
import { callerOf, marked, MATCH } from "./caller.js";
import * as requests from "./requests.js";

const { matchParams: params, keyHeader: headers } = requests;

export function startingRoutes(
  api: JsonApi,
  host: Host,
  rateOfNewMatches?: RateLimitOptions,
): void {
  const config = { rateLimit: rateOfNewMatches };

  api.get(
    "/healthz",
    { schema: { summary: "Whether the database answers" }, config: { rateLimit: false } },
    async () => {
      await host.checkHealth();
      return { status: "ok" };
    },
  );

  api.get(
    "/api/games",
    { schema: { summary: "The games", response: { 200: z.array(answers.gameInfo) } } },
    () => host.games(),
  );

  api.post(
    "/api/games/:game/seats",
    {
      schema: {
        summary: "How many play with these options",
        params: z.object({ game: z.string() }),
        body: requests.createBody.pick({ options: true }).nullish(),
        response: { 200: z.object({ seats: z.int() }) },
      },
    },
    async (request) => ({
      seats: await host.seats(request.params.game, callerOf(request), request.body?.options),
    }),
  );

  api.post(
    "/api/matches",
    {
      schema: {
        summary: "Start a match",
        headers,
        body: requests.createBody,
        response: { 201: answers.created },
      },
      config,
    },
    async (request, reply) => {
      const created = marked(reply, await host.create(request.body, callerOf(request)));
      // The location is relative, because a proxy may serve the API under a path unknown to us.
      return reply.code(201).header("location", `matches/${created.id}`).send(created);
    },
  );

  api.post(
    `${MATCH}/rematch`,
    {
      schema: {
        summary: "Start a finished match's rematch, or come to it",
        params,
        response: { 200: answers.snapshot },
      },
      config,
    },
    (request) => host.rematch(request.params.id, callerOf(request)),
  );

  api.get(
    `${MATCH}/rematch`,
    {
      schema: {
        summary: "Whether anyone has started the rematch",
        params,
        response: { 200: z.object({ started: z.boolean() }) },
      },
    },
    async (request) => ({ started: await host.hasRematch(request.params.id, callerOf(request)) }),
  );

  api.get(
    `${MATCH}/rematch/snapshot`,
    {
      schema: {
        summary: "Look at a rematch, without coming to it",
        params,
        response: { 200: answers.snapshot },
      },
    },
    (request) => host.rematchSnapshot(request.params.id, callerOf(request)),
  );
}
