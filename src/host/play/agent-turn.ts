import { systemRandom } from "../../base/random.js";
import { messageOf, ok, type Result } from "../../base/result.js";
import {
  type Agent,
  type AgentAnswer,
  causeOf,
  loopForfeit,
  MOST_IDLE,
} from "../../core/agents/agent.js";
import { briefingOf, openingOf } from "../../core/agents/briefing.js";
import { readMove } from "../../core/capabilities/text.js";
import { applyMove, applyResign } from "../../core/match/apply.js";
import type { Match } from "../../core/match/match.js";
import type { Rejection } from "../../core/rejection.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Context } from "../context.js";
import { RulesError } from "../errors.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import type { Flow } from "../sharing/fair-queue.js";
import type { CommandHandler } from "./commands.js";

/** A program is told of this many of the latest versions. */
const MOST_SEEN = 1000;

/** A seat that is to move, and on whose time. */
export interface BotTurn {
  readonly hosted: HostedMatch;
  readonly seat: Seat;
  readonly flow: Flow;
  /** Tells that the match has moved on, or that the host is stopping. */
  readonly signal: AbortSignal;
}

/**
 * Has an operator's program make one move, or forfeit. Any process on any server may get any turn,
 * so each is opened like a new game, in which the program is told all that it has seen.
 */
export async function playAgentTurn(
  context: Context,
  handle: CommandHandler,
  { hosted, seat, flow, signal }: BotTurn,
  agent: Agent,
): Promise<void> {
  const { game, match } = hosted;
  const versions = await latestVersions(context, hosted, flow.client);

  const close = (): void => void agent.close?.();

  async function ask(refused: Rejection | undefined): Promise<AgentAnswer> {
    const untold = refused ? [match] : versions;
    const [view, briefing] = await context.run(
      flow,
      game,
      () => [game.view(match.state, seat), briefingOf(game, untold, seat, refused)] as const,
    );
    signal.throwIfAborted();
    // A program might think for minutes about a position that has been taken back.
    signal.addEventListener("abort", close);
    try {
      return await agent.choose({ seat, view, random: systemRandom, brief: () => briefing });
    } catch (thrown) {
      return { type: "resign", forfeit: { kind: "crash", message: messageOf(thrown) } };
    } finally {
      signal.removeEventListener("abort", close);
    }
  }

  agent.begin?.(() => openingOf(game, match, seat, systemRandom));
  let rejection: Rejection | undefined;
  for (let refusals = 0; ; refusals++) {
    const answer: AgentAnswer =
      refusals < MOST_IDLE
        ? await ask(rejection)
        : { type: "resign", forfeit: loopForfeit(rejection) };
    signal.throwIfAborted();
    try {
      await handle(match.header.id, {
        client: flow.client,
        seat,
        expectedVersion: match.version,
        apply: (now) => applyAnswer(now, seat, answer),
      });
    } catch (thrown) {
      if (!(thrown instanceof RulesError) || answer.type === "resign") throw thrown;
      rejection = thrown;
      continue;
    }
    if (answer.type !== "resign" || answer.forfeit === undefined) return;
    const about = { match: match.header.id, bot: hosted.seats[seat]!.bot, forfeit: answer.forfeit };
    return context.log.warn(about, "a program forfeited its match");
  }
}

async function latestVersions(
  { store }: Context,
  hosted: HostedMatch,
  client: string,
): Promise<Match[]> {
  const first = await store.at(hosted, Math.max(0, hosted.match.version - MOST_SEEN), client);
  const versions = [first.match];
  for await (const { match } of store.history(hosted, first, client)) versions.push(match);
  return versions;
}

function applyAnswer(
  { game, match }: HostedMatch,
  seat: Seat,
  answer: AgentAnswer,
): Result<Match, Rejection> {
  if (answer.type !== "move" && answer.type !== "typed")
    return applyResign(
      game,
      match,
      seat,
      "forfeit" in answer ? causeOf(answer.forfeit) : undefined,
    );
  const move =
    answer.type === "move"
      ? ok(answer.move)
      : readMove(game, answer.text, game.view(match.state, seat), seat);
  return move.ok ? applyMove(game, match, seat, move.value) : move;
}
