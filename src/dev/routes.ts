import type { FastifyInstance } from "fastify";
import * as z from "zod";
import type { Result } from "../base/result.js";
import { validate } from "../base/validate.js";
import type { Match } from "../core/match/match.js";
import type { Catalogue } from "../host/catalogue.js";
import type { Engine } from "../host/engine/engine.js";
import { noSuchMatch } from "../host/errors.js";
import { readHeader } from "../host/matches/hosted-match.js";
import { isMatchId, newSecret } from "../host/secrets.js";
import type { Row } from "../journal/journal.js";
import { HttpError, sendProblem } from "../server/http/problem.js";
import type { BotMove, Branch, Inspection, TestFile } from "./api.js";
import { placeInBoard } from "./board-faults.js";
import type { Edition } from "./editions/editions.js";
import { guarded } from "./matches/guarded.js";
import { inspect, versionsOf } from "./matches/inspect.js";
import type { EditionMatches } from "./matches/kept-matches.js";
import { testOf } from "./matches/test-file.js";

/** For a whole match, where the rules have less for one move. */
const INSPECTION_SECONDS = 5;

const matchParams = z.object({ id: z.string().refine(isMatchId) });
const atVersion = z.object({ version: z.coerce.number().int().min(0).optional() });
const botMove = z.object({ seat: z.int().min(0), bot: z.string() });
const boardFault = z.object({ message: z.string(), stack: z.string() });

interface Inspected extends Edition {
  readonly catalogue: Catalogue;
  readonly matches: EditionMatches;
  readonly engine: Engine;
  readonly onFault: (message: string) => void;
}

/** These routes give away every secret of every match, so only `turnwise dev` has them. */
export async function inspectorRoutes(app: FastifyInstance, inspected: Inspected): Promise<void> {
  const { catalogue, matches, engine, boards, rules, onFault } = inspected;
  app.setErrorHandler(sendProblem);

  async function rowsOf(id: string): Promise<Row[]> {
    const rows = await matches.journal.read(id, 0, Infinity);
    if (rows.length === 0) throw noSuchMatch();
    return rows;
  }

  app.get("/dev/matches/:id", async ({ params, query }): Promise<Inspection> => {
    const [{ id }, { version }] = [read(matchParams, params), read(atVersion, query)];
    const differences = await matches.differencesIn(id);
    const rows = await matches.journal.read(id, 0, Infinity);
    if (rows[0] === undefined) return { differences };
    const match = guarded(() => inspect(catalogue, rows, version), INSPECTION_SECONDS);
    return match.ok ? { differences, match: match.value } : { differences, error: match.error };
  });

  app.get("/dev/matches/:id/test", async ({ params, query }): Promise<TestFile> => {
    const [{ id }, { version = Infinity }] = [read(matchParams, params), read(atVersion, query)];
    const rows = (await rowsOf(id)).slice(0, version + 1);
    const { game, options } = readHeader(catalogue, rows[0]!);
    const tested = rules.find((each) => each.game === game)!;
    const versions = (): Match[] => versionsOf(catalogue, rows).map(({ match }) => match);
    return { text: byTheRules(() => testOf(tested, options, versions())) };
  });

  app.post("/dev/matches/:id/branch", async ({ params, body }): Promise<Branch> => {
    const [{ id }, { version }] = [read(matchParams, params), read(atVersion, body)];
    const { length } = await rowsOf(id);
    return matches.branch(id, version ?? length);
  });

  // The move is only chosen here. The inspector makes it as any player would.
  app.post("/dev/matches/:id/bot-move", async ({ params, body }): Promise<BotMove> => {
    const [{ id }, { seat, bot }] = [read(matchParams, params), read(botMove, body)];
    const rows = await rowsOf(id);
    const { game, view, version } = byTheRules(() => {
      const { game: played, match } = versionsOf(catalogue, rows).at(-1)!;
      return { game: played, view: played.view(match.state, seat), version: match.version };
    });
    const flow = { client: "inspector", lane: id };
    return {
      move: await engine.botMove(game, { bot, view, seat, seed: newSecret() }, flow),
      version,
    };
  });

  app.post("/dev/board-faults", async ({ body }) => {
    const { message, stack } = read(boardFault, body);
    const place = placeInBoard(boards, stack);
    if (place !== undefined) onFault(`${message} (at ${place})`);
    return {};
  });
}

function read<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  return orRefuse(validate(schema, value, "request"), 400, "Malformed");
}

/** Runs a task that calls the author's rules, and refuses the request if they fail. */
function byTheRules<Value>(task: () => Value): Value {
  return orRefuse(guarded(task, INSPECTION_SECONDS), 422, "RulesFailed");
}

function orRefuse<Value>(result: Result<Value, string>, status: number, code: string): Value {
  if (result.ok) return result.value;
  throw new HttpError(status, code, result.error);
}
