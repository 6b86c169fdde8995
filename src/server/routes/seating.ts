import type { Host } from "../../host/host.js";
import type { JsonApi } from "../http/json-api.js";
import * as answers from "./answers.js";
import { callerOf, marked, MATCH } from "./caller.js";
import * as requests from "./requests.js";

const { matchParams: params, keyHeader: headers } = requests;

export function seatingRoutes(api: JsonApi, host: Host): void {
  const response = { 200: answers.snapshot };

  api.get(
    "/api/lobby",
    {
      schema: {
        summary: "The matches that have an open seat",
        querystring: requests.lobbyQuery,
        response: { 200: answers.lobby },
      },
    },
    (request) => host.lobby(request.query),
  );

  api.post(
    `${MATCH}/relist`,
    { schema: { summary: "Keep a match in the lobby", params, response } },
    (request) => host.relist(request.params.id, callerOf(request)),
  );

  api.post(
    `${MATCH}/join`,
    {
      schema: {
        summary: "Spend an invitation, or take an open seat",
        params,
        headers,
        body: requests.joinBody,
        response: { 200: answers.joined },
      },
    },
    async (request, reply) =>
      marked(reply, await host.join(request.params.id, callerOf(request), request.body ?? {})),
  );

  // This only reads, but an invitation must stay out of addresses, which proxies log.
  api.post(
    `${MATCH}/invitations/check`,
    {
      schema: {
        summary: "Whether an invitation can be used",
        params,
        body: requests.invitationBody,
        response: { 200: answers.invitationInfo },
      },
    },
    (request) =>
      host.checkInvitation(request.params.id, callerOf(request), request.body.invitation),
  );

  api.post(
    `${MATCH}/invitations`,
    {
      schema: {
        summary: "Replace an unused invitation",
        params,
        headers,
        body: requests.reinviteBody,
        response: { 200: answers.invitation },
      },
    },
    async (request, reply) =>
      marked(reply, await host.reinvite(request.params.id, callerOf(request), request.body)),
  );

  api.post(
    `${MATCH}/call-off`,
    {
      schema: {
        summary: "End a match that has not begun",
        params,
        headers,
        body: requests.callOffBody,
        response,
      },
    },
    async (request, reply) =>
      marked(reply, await host.callOff(request.params.id, callerOf(request), request.body ?? {})),
  );
}
