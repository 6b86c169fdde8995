import pLimit from "p-limit";
import { range } from "../../base/sequences.js";
import { isFaultless, type PlayedGame } from "./play.js";
import { AT_ONCE } from "./schedule.js";
import { type DialogueProgram, playSession, scripted } from "./session.js";

/** A program that draws one of two deals afresh each time repeats them all once in 1,000 checks. */
const REPLAYS = 10;

/**
 * Whether a program that seems to ignore the planted deal has not just won by drawing the same one.
 * With one deal of its own, it cannot win two. With several, it cannot repeat its games.
 */
export async function ruleOutLuck(
  program: DialogueProgram,
  played: readonly PlayedGame[],
  isLate: () => boolean,
): Promise<boolean> {
  const strays = played.filter(suggestsOwnDeal);
  if (strays.length === 0) return true;
  const wins = onePerDeal(played.filter((game) => isFaultless(program, game))).slice(0, 2);
  if (wins.length < Math.min(2, onePerDeal(played).length)) return false;

  // A program seeded by the clock may draw one deal for every replay, but that cannot suit them all.
  const samples = [...wins, ...strays.filter(({ earlier }) => earlier === undefined).slice(0, 1)];
  const repeated = await pLimit(AT_ONCE).map(
    range(REPLAYS),
    (index) => !isLate() && repeats(program, samples[index % samples.length]!),
  );
  return repeated.every(Boolean);
}

async function repeats(program: DialogueProgram, game: PlayedGame): Promise<boolean> {
  const [again] = await playSession(program, scripted(game.moves, game.planted));
  return isFaultless(program, game) ? isFaultless(program, again!) : suggestsOwnDeal(again!);
}

function suggestsOwnDeal({ findings }: PlayedGame): boolean {
  return findings.some(({ doubt }) => doubt?.isAboutDeal);
}

function onePerDeal(games: readonly PlayedGame[]): PlayedGame[] {
  return [...new Map(games.map((game) => [JSON.stringify(game.planted?.setup), game])).values()];
}
