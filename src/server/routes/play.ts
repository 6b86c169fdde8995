import type { FastifyReply } from "fastify";
import type { Result } from "../../base/result.js";
import { applyMove, applyUndo, type Match, statusOf } from "../../core/match.js";
import { reject, type Rejection } from "../../core/rejection.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Command } from "../commands.js";
import type { Host } from "../host.js";
import type { HostedMatch } from "../hosted-match.js";
import type { Api } from "../json-api.js";
import { Refusal } from "../problem.js";
import * as schemas from "../schemas.js";
import { seatOf } from "../snapshot.js";
import { MATCH, tokenOf } from "./request.js";

const { matchParams: params, keyHeader: headers } = schemas;

export function playRoutes(api: Api, host: Host): void {
  const response = { 200: schemas.snapshot };

  function submit(
    id: string,
    reply: FastifyReply,
    { apply, expectedVersion, key }: Omit<Command, "seat">,
  ): Promise<string> {
    const token = tokenOf(reply.request);
    void reply.type("application/json; charset=utf-8");
    return host.handle(id, { seat: (now) => seatOf(now, token), apply, expectedVersion, key });
  }

  api.post(
    `${MATCH}/moves`,
    { schema: { summary: "Make a move", params, headers, body: schemas.moveBody, response } },
    (request, reply) => {
      const { move, text, expectedVersion } = request.body;
      const apply: Command["apply"] = (hosted, seat) =>
        text === undefined
          ? applyMove(hosted.game, hosted.match, seat, move)
          : applyText(hosted, seat, text);
      return submit(request.params.id, reply, {
        apply,
        expectedVersion,
        key: request.headers["idempotency-key"],
      });
    },
  );

  api.post(
    `${MATCH}/undo`,
    { schema: { summary: "Take back a move", params, headers, body: schemas.undoBody, response } },
    (request, reply) =>
      submit(request.params.id, reply, {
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
      const { toMove } = statusOf(game, match);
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
