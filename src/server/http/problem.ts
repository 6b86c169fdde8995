import { STATUS_CODES } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isObject } from "../../base/json.js";
import { shorten } from "../../base/phrases.js";
import { messageOf } from "../../base/result.js";
import type { Problem } from "../../client/problem.js";
import { HostError, type HostErrorCode, RulesError } from "../../host/errors.js";
import { Unavailable } from "../../journal/journal.js";
import { requestPath } from "./addresses.js";

/** A request that the server itself refuses. The message is safe to send to the client. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, detail: string) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

const HOST_STATUSES: Readonly<Record<HostErrorCode, number>> = {
  NoToken: 401,
  WrongToken: 401,
  WrongInvitation: 401,
  NotCreator: 403,
  NoSuchGame: 404,
  NoSuchMatch: 404,
  NoSuchVersion: 404,
  Conflict: 409,
  InvitationSpent: 409,
  MatchBegun: 409,
  MatchNotOver: 409,
  NoOpenSeat: 409,
  NoTakeback: 409,
  OtherGameVersion: 409,
  StaleVersion: 409,
  TakebackAsked: 409,
  HintsOff: 422,
  InvalidSeats: 422,
  KeyReused: 422,
  MatchOver: 422,
  MatchTooLong: 422,
  NoAdvice: 422,
  NoDaily: 422,
  NoLobby: 422,
  NotJoined: 422,
  NotYourTurn: 422,
  Resigned: 422,
  ThinkingTooLong: 503,
  TooBusy: 503,
};

/** A game's refusal may quote all that was sent. */
const LONGEST_DETAIL = 1000;

const FASTIFY_CODES: Readonly<Record<number, string>> = { 413: "BodyTooLarge", 415: "NotJson" };

/** Answers whatever a request threw. An unexpected exception may hold a secret, so it is only logged. */
export function sendProblem(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refused = refusalIn(thrown);
  const { status, code, detail } = refused ?? failureIn(thrown);
  // Work for a client that has left may outlast the server's database.
  const isMoot = reply.raw.destroyed && thrown instanceof Unavailable;
  if (refused === undefined && !isMoot)
    request.log.error({ err: thrown, path: requestPath(request) }, code);
  if (status === 503 || code === "TooManyStreams") reply.header("retry-after", 1);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  const title = STATUS_CODES[status] ?? code;
  const problem: Problem = { status, code, title, detail: shorten(detail, LONGEST_DETAIL) };
  void reply.code(status).type("application/problem+json").send(JSON.stringify(problem));
}

/** Describes a request that was refused on purpose. */
function refusalIn(thrown: unknown): Omit<Problem, "title"> | undefined {
  const detail = thrown instanceof Error ? thrown.message : "";
  if (thrown instanceof HttpError) return { status: thrown.status, code: thrown.code, detail };
  if (thrown instanceof HostError)
    return { status: HOST_STATUSES[thrown.code], code: thrown.code, detail };
  if (thrown instanceof RulesError)
    return { status: thrown.code === "MalformedMove" ? 400 : 422, code: thrown.code, detail };
  if (
    isObject(thrown) &&
    String(thrown.code).startsWith("FST_") &&
    Number(thrown.statusCode) < 500
  ) {
    const status = Number(thrown.statusCode);
    return {
      status,
      code: FASTIFY_CODES[status] ?? "Malformed",
      detail: status === 415 ? "A body must be sent as application/json." : messageOf(thrown),
    };
  }
  return undefined;
}

/** Describes a failure without repeating its message. */
function failureIn(thrown: unknown): Omit<Problem, "title"> {
  if (thrown instanceof Unavailable) {
    const detail = "The database did not answer. Try again, under the same Idempotency-Key.";
    return { status: 503, code: "DatabaseUnavailable", detail };
  }
  const detail = "The game or the server failed. The server's log has the cause.";
  return { status: 500, code: "InternalError", detail };
}
