import { firstDifference } from "../base/difference.js";
import type { Random, Seed } from "../base/random.js";
import { orThrow } from "../base/result.js";
import {
  type Agent,
  type AgentAnswer,
  causeOf,
  type Forfeit,
  loopForfeit,
  MOST_IDLE,
  QUIT,
} from "../core/agents/agent.js";
import { briefingOf, closingOf, openingOf } from "../core/agents/briefing.js";
import { readMove } from "../core/capabilities/text.js";
import type { Game } from "../core/game.js";
import { applyResign } from "../core/match/apply.js";
import { type Match, randomAt, resignationOf, statusOf } from "../core/match/match.js";
import type { Rejection } from "../core/rejection.js";
import { faultInStatus } from "../core/status-shape.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import { masterShowing, type Prompt, type Reply } from "./game-master.js";
import { traceGame } from "./trace.js";

export interface RunSettings<T extends GameTypes> {
  /** By seat. Each is told of the match's beginning and its end. */
  readonly agents: readonly Agent<T>[];
  /** Gives whoever makes this move in place of the seat's agent, as for a seat that has left. */
  substitute?(seat: Seat, match: Match<T>): Agent<T> | undefined;
  /** Of the agents' chance. The default is the match's. */
  readonly seed?: Seed;
  /** For the bots. By default each version has its own, so that a resumed match goes on as it would have. */
  readonly random?: Random;
  /** The versions before the start, of a match that is resumed. */
  readonly earlier?: readonly Match<T>[];
  /** Is called before each agent is asked, and is waited for if it gives a promise. */
  beforeTurn?(): Promise<void> | undefined;
  /** Is called with each new version. A resignation that was not by choice has a forfeit. */
  onChange?(before: Match<T>, after: Match<T>, forfeit?: Forfeit): void;
  onRefusal?(seat: Seat, rejection: Rejection): void;
}

/** Runs the game's master over agents, until the match is over or one of them quits. */
export async function runMatch<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  settings: RunSettings<T>,
): Promise<Match<T>> {
  const { agents, seed = start.header.seed, earlier = [] } = settings;
  // A prompt has one seat's view, and the other seats need theirs too.
  const master = masterShowing(game, ({ seat, view, rejected }, match) => ({
    seat,
    view,
    rejected,
    match,
  }));
  const effect = traceGame<Prompt<T> & { readonly match: Match<T> }, Reply<T>>();
  /** For each seat, the versions from the last that it was told of. */
  const untold = agents.map(() => [...earlier, start]);
  let match = start;
  let random = settings.random;
  let rejection: Rejection | undefined;
  let idle = 0;

  function advance(next: Match<T>, forfeit?: Forfeit): void {
    const before = match;
    match = next;
    rejection = undefined;
    random = settings.random;
    idle = isSamePosition(game, before, match) ? idle + 1 : 0;
    for (const versions of untold) versions.push(match);
    settings.onChange?.(before, match, forfeit);
  }

  function refuse(seat: Seat, why: Rejection): void {
    rejection = why;
    idle++;
    settings.onRefusal?.(seat, why);
  }

  function ask(seat: Seat, view: T["view"]): AgentAnswer<T> | Promise<AgentAnswer<T>> {
    if (agents[seat] === undefined) requireSoundStatus(game, match);
    const agent = settings.substitute?.(seat, match) ?? agents[seat]!;
    // A seat that has left cannot leave again, so a loop in its place ends the match.
    if (idle >= MOST_IDLE && !agent.mayIdle)
      return resignationOf(match, seat)
        ? QUIT
        : { type: "resign", forfeit: loopForfeit(rejection) };
    const [versions, why] = [untold[seat]!, rejection];
    if (agent === agents[seat]) untold[seat] = [match];
    random ??= randomAt(seed, match.version, "bot");
    return agent.choose({ seat, view, random, brief: () => briefingOf(game, versions, seat, why) });
  }

  for (const [seat, agent] of agents.entries())
    agent.begin?.(() => openingOf(game, start, seat, randomAt(seed, seat, "agent")));
  for (let trace = master(effect, match); trace.type === "Step";) {
    const { seat, view } = trace.prompt;
    const preparing = settings.beforeTurn?.();
    if (preparing) await preparing;
    const answer = await ask(seat, view);
    if (answer.type === "resign") {
      // The master knows no resignation, so it starts again from the match after one.
      advance(orThrow(applyResign(game, match, seat, causeOf(answer.forfeit))), answer.forfeit);
      trace = master(effect, match);
      continue;
    }
    const typed = answer.type === "typed" ? readMove(game, answer.text, view, seat) : undefined;
    if (typed?.ok === false) {
      refuse(seat, typed.error);
      continue;
    }
    trace = trace.next(answer.type === "typed" ? { type: "move", move: typed!.value } : answer);
    const next = trace.type === "Pure" ? trace.value : trace.prompt.match;
    if (next !== match) advance(next);
    else if (trace.type === "Step") refuse(seat, trace.prompt.rejected!);
  }
  if (statusOf(game, match).toMove === undefined) requireSoundStatus(game, match);
  const ends = agents.map((agent, seat) => agent.end?.(() => closingOf(game, untold[seat]!, seat)));
  await Promise.all(ends.filter((ending) => ending !== undefined));
  return match;
}

/** A state need not be JSON, and so may change in a way that only the mover's view shows. */
function isSamePosition<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  { entry, state }: Match<T>,
): boolean {
  if (entry === undefined || firstDifference(state, before.state) !== undefined) return false;
  const { seat } = entry;
  return firstDifference(game.view(state, seat), game.view(before.state, seat)) === undefined;
}

function requireSoundStatus(game: Game, match: Match): void {
  const fault = faultInStatus(statusOf(game, match), match.header.seats);
  if (fault !== undefined) throw new TypeError(`In ${game.name}, ${fault.message}`);
}
