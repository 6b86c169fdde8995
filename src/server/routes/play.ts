import type { Host } from "../../host/host.js";
import type { JsonApi } from "../http/json-api.js";
import * as answers from "./answers.js";
import { callerOf, marked, MATCH, waitingCallerOf } from "./caller.js";
import * as requests from "./requests.js";

const { matchParams: params, keyHeader: headers } = requests;

export function playRoutes(api: JsonApi, host: Host): void {
  const response = { 200: answers.snapshot };

  api.post(
    `${MATCH}/moves`,
    { schema: { summary: "Make a move", params, headers, body: requests.moveBody, response } },
    async (request, reply) => {
      const moved = await host.move(request.params.id, callerOf(request), request.body);
      return marked(reply, moved);
    },
  );

  api.post(
    `${MATCH}/undo`,
    {
      schema: {
        summary: "Take back a move, or ask to",
        params,
        headers,
        body: requests.undoBody,
        response,
      },
    },
    async (request, reply) => {
      const undone = await host.undo(request.params.id, callerOf(request), request.body ?? {});
      return marked(reply, undone);
    },
  );

  api.post(
    `${MATCH}/takeback`,
    {
      schema: {
        summary: "Agree to a takeback, or refuse it",
        params,
        headers,
        body: requests.takebackBody,
        response,
      },
    },
    async (request, reply) =>
      marked(reply, await host.answerTakeback(request.params.id, callerOf(request), request.body)),
  );

  api.post(
    `${MATCH}/resign`,
    { schema: { summary: "Leave the match", params, headers, response } },
    async (request, reply) =>
      marked(reply, await host.resign(request.params.id, callerOf(request))),
  );

  api.get(
    `${MATCH}/hint`,
    { schema: { summary: "The best move", params, response: { 200: answers.hint } } },
    (request, reply) => host.hint(request.params.id, waitingCallerOf(reply)),
  );
}
