import type { Host } from "../../host/host.js";
import type { Api } from "../json-api.js";
import * as schemas from "../schemas.js";
import { callerOf, marked, MATCH, waitingCallerOf } from "./request.js";

const { matchParams: params, keyHeader: headers } = schemas;

export function playRoutes(api: Api, host: Host): void {
  const response = { 200: schemas.snapshot };

  api.post(
    `${MATCH}/moves`,
    { schema: { summary: "Make a move", params, headers, body: schemas.moveBody, response } },
    async (request, reply) => {
      const moved = await host.move(request.params.id, callerOf(request), request.body);
      return marked(reply, moved);
    },
  );

  api.post(
    `${MATCH}/undo`,
    { schema: { summary: "Take back a move", params, headers, body: schemas.undoBody, response } },
    async (request, reply) => {
      const undone = await host.undo(request.params.id, callerOf(request), request.body ?? {});
      return marked(reply, undone);
    },
  );

  api.get(
    `${MATCH}/hint`,
    { schema: { summary: "The best move", params, response: { 200: schemas.hint } } },
    (request, reply) => host.hint(request.params.id, waitingCallerOf(reply)),
  );
}
