import { seededRandom } from "../../base/random.js";
import { plannerFor } from "../planning/planner.js";
import type { PlayedGame } from "./play.js";
import { type DialogueProgram, playSession, scripted } from "./session.js";

/** A program that draws its own secret may not end in the same way at the first try. */
const TRIES = 6;

/**
 * Settles which exits with a status were crashes. On a terminal, standard error is mixed with the
 * rest, so one game of each kind is played again with it kept apart. It is a crash unless that shows
 * the last words to be ordinary output.
 */
export async function settleCrashes(
  program: DialogueProgram,
  played: readonly PlayedGame[],
): Promise<PlayedGame[]> {
  const kindOf = ({ outcome, crash }: PlayedGame): string =>
    `${outcome}: ${crash?.message.replace(/,.*/s, "")}`;
  const excused = new Map<string, boolean>();
  for (const game of played.filter(({ crash }) => crash))
    if (!excused.has(kindOf(game))) excused.set(kindOf(game), await isExcused(program, game));

  return played.map((game) => {
    const { crash, findings } = game;
    if (crash === undefined || excused.get(kindOf(game))) return game;
    // A runtime may quote the program's source, so nothing else in that reply is to be believed.
    const earlier = findings.filter(({ turn }) => turn < crash.turn);
    return {
      ...game,
      unread: undefined,
      twoEndings: undefined,
      findings: earlier.length > 0 ? earlier : [crash],
    };
  });
}

async function isExcused(
  program: DialogueProgram,
  { moves, planted, outcome }: PlayedGame,
): Promise<boolean> {
  const planFor = plannerFor(
    program.referee,
    (rule) => !program.groups.find(({ name }) => name === rule)?.isIllegal,
  );
  for (let tries = 0; tries < TRIES; tries++) {
    const plan =
      tries === 0
        ? scripted(moves, planted)
        : planFor({ outcome, length: "shortest" }, seededRandom(tries));
    const [again] = await playSession(program, plan, { splitsErrors: true });
    if (again!.crash || again!.isExcused) return !again!.crash;
  }
  return false;
}
