import { STATUS_CODES } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isObject } from "../base/json.js";
import { messageOf, type Result } from "../base/result.js";
import type { Rejection } from "../core/rejection.js";
import type { Problem } from "../host/api.js";
import { Unavailable } from "../journal/journal.js";

/** An answer other than success, which is safe to tell the client. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, detail: string) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** The value, or else the rules' rejection as an answer. */
export function orRefuse<Value>(result: Result<Value, Rejection>): Value {
  if (result.ok) return result.value;
  const { code, message } = result.error;
  throw new Refusal(code === "MalformedMove" ? 400 : 422, code, message);
}

const FASTIFY_CODES: Readonly<Record<number, string>> = { 413: "BodyTooLarge", 415: "NotJson" };

/** Answers whatever a request threw. An exception's own text may hold a secret, so it is only logged. */
export function sendProblem(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message: detail } = refusalFor(thrown);
  if (status >= 500 && !(thrown instanceof Refusal)) request.log.error({ err: thrown }, code);
  if (status === 503) reply.header("retry-after", 1);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  const problem: Problem = { status, code, title: STATUS_CODES[status] ?? code, detail };
  void reply.code(status).type("application/problem+json").send(JSON.stringify(problem));
}

function refusalFor(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  if (thrown instanceof Unavailable) {
    return new Refusal(
      503,
      "DatabaseUnavailable",
      "The database did not answer. Try again, under the same Idempotency-Key.",
    );
  }
  if (
    isObject(thrown) &&
    String(thrown.code).startsWith("FST_") &&
    Number(thrown.statusCode) < 500
  ) {
    const status = Number(thrown.statusCode);
    const detail = status === 415 ? "A body must be sent as application/json." : messageOf(thrown);
    return new Refusal(status, FASTIFY_CODES[status] ?? "Malformed", detail);
  }
  return new Refusal(
    500,
    "InternalError",
    "The game or the server failed. The server's log has the cause.",
  );
}
