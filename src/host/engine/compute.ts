import { seededRandom } from "../../base/random.js";
import { ok, type Result } from "../../base/result.js";
import { advisorFor } from "../../bots/advisor.js";
import { botNamed } from "../../bots/named.js";
import type { Game } from "../../core/game.js";
import type { Player } from "../../core/player.js";
import { writeMove } from "../../core/text.js";
import type { BotRequest, HintRequest, WrittenHint } from "./engine.js";

/** Bots are reused because they keep what they have worked out, such as a whole decision tree. */
const botsByGame = new WeakMap<Game, Map<string, Player>>();

export async function computeHint(
  game: Game,
  { view, seat }: HintRequest,
): Promise<Result<WrittenHint, string>> {
  const advisor = await advisorFor(game);
  if (!advisor.ok) return advisor;
  const hint = advisor.value.hint(view, seat);
  if (!hint.ok) return hint;
  return ok({ ...hint.value, text: writeMove(game.text, hint.value.move, view, seat) });
}

export async function computeBotMove(
  game: Game,
  { bot, view, seat, seed }: BotRequest,
): Promise<unknown> {
  const bots = botsByGame.get(game) ?? new Map<string, Player>();
  botsByGame.set(game, bots);
  if (!bots.has(bot)) bots.set(bot, await botNamed(game, bot));
  return bots.get(bot)!.choose(view, seat, seededRandom(seed));
}
