import { seededRandom, watched } from "../base/random.js";
import { countdown, type TimeLeft } from "../core/agents/player.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import { writeMove } from "../core/capabilities/text.js";
import { fitting } from "../core/capabilities/variants.js";
import type { Game } from "../core/game.js";
import type { Header } from "../core/match/match.js";
import { type Disclosure, disclosedSecret } from "../core/shown/disclosure.js";
import { advisorFor } from "./advisor.js";
import { stateAfter } from "./moves.js";

/** Nobody would read a longer solution. */
const MOST_MOVES = 200;
const DEFAULT_MS = 3000;

/** What to show the player of a game for one who has given up. */
export async function disclosureOf(
  game: Game,
  header: Header,
  timeLeft?: TimeLeft,
): Promise<Disclosure> {
  if (header.seats > 1 || fitting(game, "reveal")) return {};
  if (!hasNoSecrets(game)) return disclosedSecret(game, header);
  const moves = await solutionOf(game, header, timeLeft ?? countdown(DEFAULT_MS));
  return moves ? { moves } : {};
}

/** Follows exact hints from the first position, if they lead to a win that needs no luck. */
async function solutionOf(
  game: Game,
  { setup, id }: Header,
  timeLeft: TimeLeft,
): Promise<Disclosure["moves"]> {
  const advisor = await advisorFor(game);
  if (!advisor.ok) return undefined;
  let usedChance = false;
  const random = watched(seededRandom(0), () => (usedChance = true));
  const moves: { move: unknown; text: string }[] = [];
  let state = game.start(setup, id);
  while (game.status(state).outcomes === undefined) {
    if (moves.length === MOST_MOVES || timeLeft() <= 0) return undefined;
    const view = game.view(state, 0);
    const hint = advisor.value.hint(view, 0, timeLeft);
    if (!hint.ok || !hint.value.exact) return undefined;
    const { move } = hint.value;
    moves.push({ move, text: writeMove(game.text, move, view, 0) });
    state = stateAfter(game, state, 0, move, random);
    if (usedChance) return undefined;
  }
  return game.status(state).outcomes?.[0] === "won" ? moves : undefined;
}
