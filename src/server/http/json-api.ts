import type { IncomingMessage, Server, ServerResponse } from "node:http";
import swagger from "@fastify/swagger";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifySchema,
  FastifyTypeProvider,
} from "fastify";
import * as z from "zod";
import { isDeeperThan, isObject } from "../../base/json.js";
import { attempt, err, ok, type Result } from "../../base/result.js";
import { validate } from "../../base/validate.js";
import { jsonSchemaOf } from "../../core/options.js";
import type { Limits } from "../limits.js";
import { problem } from "../routes/answers.js";
import { HttpError, sendProblem } from "./problem.js";

export interface ZodTypes extends FastifyTypeProvider {
  readonly validator: this["schema"] extends z.ZodType ? z.output<this["schema"]> : unknown;
}

export type JsonApi = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypes
>;

const HEADERS = {
  "cache-control": "no-store",
  // The host gives most answers as JSON text, which Fastify would otherwise send as plain text.
  "content-type": "application/json; charset=utf-8",
  "x-content-type-options": "nosniff",
};

/** Sets up a Fastify scope for JSON bodies, zod validation, problem documents and OpenAPI. */
export async function speakJson(
  app: FastifyInstance,
  { bodyBytes, depth }: Limits,
  publicUrl: string | URL | undefined,
): Promise<void> {
  // Only JSON is accepted, because any other site can make a browser post text/plain here.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    "application/json",
    { parseAs: "string", bodyLimit: bodyBytes },
    (_, text, done) => {
      const body = parseBody(String(text), depth);
      return body.ok ? done(null, body.value) : done(body.error);
    },
  );
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart = "request" }) => {
    const compiled = z.compile(schema);
    return (value: unknown) => {
      const valid = validate(compiled, value, httpPart);
      return valid.ok
        ? { value: valid.value }
        : { error: new HttpError(400, "Malformed", valid.error) };
    };
  });
  // Response schemas are only for OpenAPI. The compiler checks them, so no request pays for it.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.setErrorHandler(sendProblem);
  app.addHook("onRequest", (_, reply, done) => {
    reply.headers(HEADERS);
    done();
  });

  await app.register(swagger, {
    decorator: "turnwiseOpenApi",
    openapi: {
      openapi: "3.1.0",
      info: { title: "Turnwise", version: "1" },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{}, { token: [] }],
    },
  });
  // Each route carries the transform, because an application's own Swagger cannot read zod either.
  app.addHook("onRoute", (route) => {
    route.config = {
      ...route.config,
      swaggerTransform: ({ schema, url }) => ({ url, schema: documented(schema) }),
    };
  });
  // A relative URL is resolved from the document, so it holds under whatever path a proxy gives it.
  const toRoot = app.prefix
    .split("/")
    .filter(Boolean)
    .map(() => "/..")
    .join("");
  const servers = [{ url: publicUrl ? String(publicUrl).replace(/\/$/, "") : `..${toRoot}` }];
  app.get("/api/openapi.json", { schema: { summary: "This document" } }, () => ({
    ...app.getDecorator<() => object>("turnwiseOpenApi")(),
    servers,
  }));
}

function parseBody(text: string, depth: number): Result<unknown, HttpError> {
  if (text === "") return ok(undefined);
  const parsed = attempt((): unknown => JSON.parse(text));
  if (!parsed.ok)
    return err(new HttpError(400, "Malformed", `The body is not JSON: ${parsed.error}.`));
  if (isDeeperThan(parsed.value, depth))
    return err(new HttpError(400, "TooDeep", `A body can nest ${depth} deep.`));
  return parsed;
}

function documented(schema: FastifySchema = {}): FastifySchema {
  const errors = {
    description: "A problem",
    content: { "application/problem+json": { schema: problem } },
  };
  const convert = (part: unknown): unknown => {
    if (part instanceof z.ZodType) return jsonSchemaOf(part);
    return isObject(part)
      ? Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, convert(inner)]))
      : part;
  };
  const response = {
    ...(isObject(schema.response) ? schema.response : { 200: z.looseObject({}) }),
    default: errors,
  };
  return Object.fromEntries(
    Object.entries({ ...schema, response }).map(([key, part]) => [key, convert(part)]),
  );
}
