import { fingerprint } from "../../base/json.js";
import type { Conversation } from "../../programs/dialogue/conversation.js";
import type { Words } from "../../programs/template.js";
import type { Plan } from "../planning/planner.js";
import type { RefereedGame } from "../referee/refereed-game.js";
import { NONSENSE } from "../referee/rulebook.js";

/** After a refusal a program may ask again for one part alone, and keep the others. */
export function nextMove(
  game: RefereedGame,
  plan: Plan,
  { names, transcript, isPromptShared }: Conversation,
): ReturnType<Plan["next"]> {
  const {
    referee,
    fits: [fit],
  } = game;
  const { move: refused, isRefusal, shown } = game.turns.at(-1)!;
  // Without the position, nothing tells which line of the move the program wants now.
  if (fit!.rejection && isPromptShared && Object.values(shown).every((each) => each === undefined))
    return undefined;
  const unknown = new Set(game.unknownMoves.map(fingerprint));
  if (unknown.size > 0 && names.kept.length === 0)
    return plan.next(game.fits, (move) => !unknown.has(fingerprint(move)));
  const others = referee.moveWords.filter(
    (name) => referee.terms.used.has(name) && !names.asked.includes(name),
  );
  if (!(isRefusal || fit!.rejection) || others.length === 0) return plan.next(game.fits);
  // These same words may have been followed by the whole move before.
  const asksAll = transcript
    .slice(1)
    .some(({ finds }, at) => !finds && transcript[at]!.text === transcript.at(-1)!.text);
  if (asksAll) return plan.next(game.fits);

  const known = new Map<string, Words>();
  function wordsOf(move: unknown): Words {
    const key = fingerprint(move);
    if (!known.has(key)) known.set(key, referee.ofMove(move, fit!.moments.at(-1)!));
    return known.get(key)!;
  }
  const keeping = (kept: readonly string[]) => (move: unknown) =>
    move !== NONSENSE && kept.every((name) => wordsOf(move)[name] === wordsOf(refused)[name]);
  return plan.next(game.fits, keeping(others)) ?? plan.next(game.fits, keeping(names.kept));
}
