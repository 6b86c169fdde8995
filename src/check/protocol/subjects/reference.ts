import { count, quote } from "../../../base/phrases.js";
import { systemRandom } from "../../../base/random.js";
import { attempt, orThrow } from "../../../base/result.js";
import { range } from "../../../base/sequences.js";
import type { Game } from "../../../core/game.js";
import { type Match, startMatch, statusOf } from "../../../core/match/match.js";
import { gameMaster, type Prompt, type Reply } from "../../../master/game-master.js";
import type { MonadGame } from "../../../master/monad-game.js";
import { type TraceEffect, traceGame } from "../../../master/trace.js";
import { withinProtocol1 } from "../../../programs/protocol-game.js";
import { formatMessage } from "../../../programs/protocol.js";
import { trouble } from "../../../programs/trouble.js";
import { matchWith } from "../exploring/scripts.js";
import { play, seatedAnswer } from "../oracle.js";
import { misfit } from "./chance.js";
import {
  type MasterAnswer,
  type MasterRequest,
  type MoveRequest,
  parseMasterRequest,
  type StartRequest,
} from "./messages.js";
import type { Observation, Session } from "./subject.js";
import { NO_GAME, traceSession } from "./trace-subject.js";

/** The game's own master, as a session. Each game is played in the protocol that its start names. */
export function referenceSession(game: Game): Session {
  const sessions = { 1: loneSession(withinProtocol1(game)), 2: seatedSession(game) };
  let current = sessions[1];
  return {
    ask(request) {
      if (request.type === "start") current = sessions[request.protocol];
      return current.ask(request);
    },
  };
}

function loneSession(game: Game): Session {
  const m = traceGame<Prompt, unknown>();
  // The protocol has neither undo nor quit, so every reply is a move.
  const movesOnly: MonadGame<TraceEffect<Prompt, unknown>, Prompt, Reply> = {
    ...m,
    gmAction: (prompt) => m.map(m.gmAction(prompt), (move): Reply => ({ type: "move", move })),
  };

  return traceSession<Prompt, Match>(
    (options) => gameMaster(game)(movesOnly, deal(game, options)),
    (trace) => {
      if (trace.type === "Step")
        return { type: "step", view: trace.prompt.view, rejected: trace.prompt.rejected?.code };
      const end = trace.value;
      const outcome = statusOf(game, end).outcomes?.[0];
      return { type: "done", outcome, view: game.view(end.state, 0) };
    },
  );
}

/** Whoever asks by hand may leave out the deal, the seat, the chance and the viewers. */
function seatedSession(anyGame: Game): Session {
  const game: Game = { ...anyGame, undo: false };
  let current: Match | undefined;

  function start(request: StartRequest): MasterAnswer {
    current = undefined;
    const { seats, setup, options } = request;
    if (setup !== undefined && seats === undefined)
      throw new RangeError("A start with a setup must have seats too.");
    const match = setup === undefined ? deal(game, options) : matchWith(game, seats!, setup);
    if (seats !== undefined && seats !== match.header.seats)
      throw new RangeError(
        `These options are for ${count(match.header.seats, "seat")}, not ${seats}.`,
      );
    return arriveAt(match, request);
  }

  function move(request: MoveRequest): MasterAnswer {
    const [first] = (current && statusOf(game, current).toMove) ?? [];
    if (current === undefined || first === undefined) throw new RangeError(NO_GAME);
    const rules = { game, protocol: 2, random: systemRandom } as const;
    const { played, chance = [] } = play(rules, current, request.seat ?? first, request);
    const fault = request.chance && misfit(request.chance, chance);
    if (fault !== undefined) throw new RangeError(`chance${fault}`);
    if (played.ok) return arriveAt(played.value, request);
    return { ...arriveAt(current, request), rejected: played.error.code };
  }

  function arriveAt(match: Match, { viewers }: MasterRequest): MasterAnswer {
    const { seats } = match.header;
    const stranger = viewers?.find((viewer) => viewer !== "spectator" && viewer >= seats);
    if (stranger !== undefined) throw new RangeError(`There is no seat ${stranger} to view from.`);
    const answer = seatedAnswer(game, match, viewers ?? range(seats));
    current = match;
    return answer;
  }

  return {
    ask(request) {
      const answer = attempt(() => (request.type === "start" ? start(request) : move(request)));
      return answer.ok ? answer.value : trouble("malformed", answer.error);
    },
  };
}

function deal(game: Game, options: unknown): Match {
  // The protocol ignores unknown fields, which a match would refuse.
  const known = game.options.safeParse(options ?? {});
  return orThrow(startMatch(game, known.success ? known.data : options));
}

/** A session on the line protocol: one line for each request, and an `error` for a bad one. */
export async function* answers(
  game: string,
  session: Session,
  requests: AsyncIterable<string>,
): AsyncIterable<string> {
  for await (const line of requests) {
    const seen = await answerTo(game, session, line);
    yield formatMessage(seen.type === "trouble" ? { type: "error", message: seen.message } : seen);
  }
}

function answerTo(
  game: string,
  session: Session,
  line: string,
): Observation | Promise<Observation> {
  const request = parseMasterRequest(line);
  if (!request.ok) return trouble("malformed", request.error);
  if (request.value.type === "move" || request.value.game === game)
    return session.ask(request.value);
  return trouble(
    "malformed",
    `This is the master of ${game}, not of ${quote(request.value.game)}.`,
  );
}
