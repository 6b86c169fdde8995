import type { RateLimitOptions } from "@fastify/rate-limit";
import * as z from "zod";
import type { Host } from "../../host/host.js";
import type { Api } from "../json-api.js";
import * as schemas from "../schemas.js";
import { callerOf, marked, MATCH } from "./request.js";

const { matchParams: params, keyHeader: headers } = schemas;

export function lobbyRoutes(api: Api, host: Host, rateOfNewMatches?: RateLimitOptions): void {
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
    { schema: { summary: "The games", response: { 200: z.array(schemas.gameInfo) } } },
    () => host.games(),
  );

  api.post(
    "/api/games/:game/seats",
    {
      schema: {
        summary: "How many play with these options",
        params: z.object({ game: z.string() }),
        body: schemas.createBody.pick({ options: true }).nullish(),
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
        body: schemas.createBody,
        response: { 201: schemas.created },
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
    async (request, reply) =>
      marked(reply, await host.join(request.params.id, callerOf(request), request.body)),
  );

  api.post(
    `${MATCH}/rematch`,
    {
      schema: {
        summary: "Start a finished match's rematch, or come to it",
        params,
        response: { 200: schemas.snapshot },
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
}
