import pLimit from "p-limit";
import { range } from "../../base/sequences.js";
import { BASIC_RULE } from "../../core/referee.js";
import { isFaultlessWin, type PlayedGame } from "./play.js";
import { AT_ONCE } from "./schedule.js";
import { type DialogueProgram, playSession } from "./session.js";

/** A program with only two deals of its own wins them all by luck once in 1,000 checks. */
const REPLAYS = 10;

/**
 * Whether a program that seems to ignore the planted deal may have won only by drawing the same one.
 * If it always has one deal, it wins no second. If it draws at random, it cannot repeat a win.
 */
export async function mayBeLucky(
  program: DialogueProgram,
  played: readonly PlayedGame[],
): Promise<boolean> {
  if (!played.some(({ findings }) => findings.some(({ doubt }) => doubt?.isAboutDeal)))
    return false;
  const wins = played.filter(isFaultlessWin);
  if (dealsIn(wins) < Math.min(2, dealsIn(played))) return true;

  // The earliest is the one that a program seeded by the clock has left furthest behind.
  const { scenario, moves: script } = wins[0]!;
  const replays = await pLimit(AT_ONCE).map(range(REPLAYS), () =>
    playSession(program, { scenario, rule: BASIC_RULE, script }),
  );
  return !replays.flat().every(isFaultlessWin);
}

function dealsIn(games: readonly PlayedGame[]): number {
  return new Set(games.map(({ scenario }) => JSON.stringify(scenario.options))).size;
}
