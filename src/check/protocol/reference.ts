import { quote } from "../../base/phrases.js";
import { orThrow } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { type Match, startMatch, statusOf } from "../../core/match.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { gameMaster, type Prompt, type Reply } from "../../master/game-master.js";
import type { MonadGame } from "../../master/monad-game.js";
import { type TraceEffect, traceGame } from "../../master/trace.js";
import { protocolGame } from "../../programs/protocol-game.js";
import { formatMessage, parseRequest } from "../../programs/protocol.js";
import { trouble } from "../../programs/trouble.js";
import type { Observation, Session } from "./subject.js";
import { traceSession } from "./trace-subject.js";

/** The game's own master, as a session. */
export function referenceSession(anyGame: Game): Session {
  const game = protocolGame(anyGame);
  const m = traceGame<Prompt, unknown>();
  // The protocol has neither undo nor quit, so every reply is a move.
  const movesOnly: MonadGame<TraceEffect<Prompt, unknown>, Prompt, Reply> = {
    ...m,
    gmAction: (prompt) => m.map(m.gmAction(prompt), (move): Reply => ({ type: "move", move })),
  };

  return traceSession<GameTypes, Prompt, Match>(
    (options) => {
      // The protocol ignores unknown fields, which a match would refuse.
      const known = game.options.safeParse(options ?? {});
      const match = orThrow(startMatch(game, known.success ? known.data : options));
      return gameMaster(game)(movesOnly, match);
    },
    (trace) => {
      if (trace.type === "Step")
        return { type: "step", view: trace.prompt.view, rejected: trace.prompt.rejected?.code };
      const end = trace.value;
      const outcome = statusOf(game, end).outcomes?.[0];
      return { type: "done", outcome, view: game.view(end.state, 0) };
    },
  );
}

/** A session on the line protocol: one line for each request, and an `error` for a bad one. */
export async function* answers(
  game: string,
  session: Session,
  requests: AsyncIterable<string>,
): AsyncIterable<string> {
  for await (const line of requests) {
    const seen = await answer(game, session, line);
    yield formatMessage(seen.type === "trouble" ? { type: "error", message: seen.message } : seen);
  }
}

function answer(game: string, session: Session, line: string): Observation | Promise<Observation> {
  const request = parseRequest(line);
  if (!request.ok) return trouble("malformed", request.error);
  if (request.value.type === "move") return session.move(request.value.move);
  if (request.value.game === game) return session.start(request.value.options);
  return trouble(
    "malformed",
    `This is the master of ${game}, not of ${quote(request.value.game)}.`,
  );
}
