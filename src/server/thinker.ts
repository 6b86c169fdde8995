import { seededRandom } from "../base/random.js";
import { ok, type Result } from "../base/result.js";
// Runs in a worker thread that may be terminated at any moment, so it must never load SQLite.
import { advisorFor } from "../bots/advisor.js";
import { botNamed } from "../bots/named.js";
import { reviewMatch } from "../bots/review.js";
import type { Game } from "../core/game.js";
import type { Player } from "../core/player.js";
import type { Advisor } from "../core/strategies.js";
import { writeMove } from "../core/text.js";
import type { Seat } from "../core/vocabulary.js";
import type { MatchRecord } from "../record/record.js";
import { gameIn } from "./game-in.js";

/** A hint and a bot get a view alone. A review gets the record, once that is no secret. */
export type Question =
  | { readonly type: "hint"; readonly view: unknown; readonly seat: Seat }
  | {
      readonly type: "move";
      readonly view: unknown;
      readonly seat: Seat;
      readonly bot: string;
      readonly seed: string;
    }
  | { readonly type: "review"; readonly record: MatchRecord };

export interface Task {
  readonly module: string;
  readonly name: string;
  readonly question: Question;
}

/** Bots keep what they have worked out, such as a whole decision tree. */
const bots = new Map<string, Player>();

/** The failure is a sentence for the client. */
export default async function think({
  module,
  name,
  question,
}: Task): Promise<Result<unknown, string>> {
  const game = await gameIn(module, name);
  if (question.type === "move") {
    const key = `${name} ${question.bot}`;
    if (!bots.has(key)) bots.set(key, await botNamed(game, question.bot));
    return ok(bots.get(key)!.choose(question.view, question.seat, seededRandom(question.seed)));
  }
  const advisor = await advisorFor(game);
  if (!advisor.ok) return advisor;
  return question.type === "hint"
    ? hint(game, advisor.value, question.view, question.seat)
    : ok(reviewMatch(game, advisor.value, question.record));
}

function hint(game: Game, advisor: Advisor, view: unknown, seat: Seat): Result<unknown, string> {
  const found = advisor.hint(view, seat);
  if (!found.ok) return found;
  const { move } = found.value;
  return ok({ ...found.value, text: writeMove(game.text, move, view, seat) });
}
