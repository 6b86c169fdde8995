import type { Host } from "../../host/host.js";
import type { Api } from "../json-api.js";
import * as schemas from "../schemas.js";
import { MATCH, tokenOf } from "./request.js";

const { matchParams: params, keyHeader: headers } = schemas;

/** The host returns these answers as JSON, which Fastify would otherwise send as plain text. */
const JSON_TYPE = "application/json; charset=utf-8";

export function playRoutes(api: Api, host: Host): void {
  const response = { 200: schemas.snapshot };

  api.post(
    `${MATCH}/moves`,
    { schema: { summary: "Make a move", params, headers, body: schemas.moveBody, response } },
    (request, reply) => {
      void reply.type(JSON_TYPE);
      const key = request.headers["idempotency-key"];
      return host.move(request.params.id, tokenOf(request), request.body, key);
    },
  );

  api.post(
    `${MATCH}/undo`,
    { schema: { summary: "Take back a move", params, headers, body: schemas.undoBody, response } },
    (request, reply) => {
      void reply.type(JSON_TYPE);
      const key = request.headers["idempotency-key"];
      return host.undo(request.params.id, tokenOf(request), request.body ?? {}, key);
    },
  );

  api.get(
    `${MATCH}/hint`,
    { schema: { summary: "The best move", params, response: { 200: schemas.hint } } },
    (request) => host.hint(request.params.id, tokenOf(request)),
  );
}
