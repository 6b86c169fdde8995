import * as z from "zod";
import type { Host } from "../host.js";
import type { Api } from "../json-api.js";
import { hasRematch, rematch } from "../rematch.js";
import * as schemas from "../schemas.js";
import { createMatch, joinMatch, seatsFor } from "../seating.js";
import { MATCH, tokenOf } from "./request.js";

const { matchParams: params, keyHeader: headers } = schemas;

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
    "/api/games/:game/seats",
    {
      schema: {
        summary: "How many play with these options",
        params: z.object({ game: z.string() }),
        body: schemas.createBody.pick({ options: true }).nullish(),
        response: { 200: z.object({ seats: z.int() }) },
      },
    },
    (request) => ({ seats: seatsFor(host, request.params.game, request.body?.options) }),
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
      // It is relative, since a proxy may have put the API under a path that is not known here.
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
    (request) =>
      joinMatch(host, request.params.id, request.body, request.headers["idempotency-key"]),
  );

  api.post(
    `${MATCH}/rematch`,
    {
      schema: {
        summary: "Start a finished match's rematch, or come to it",
        params,
        response: { 200: schemas.snapshot },
      },
    },
    (request) => rematch(host, request.params.id, tokenOf(request)),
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
    async (request) => ({ started: await hasRematch(host, request.params.id) }),
  );
}
