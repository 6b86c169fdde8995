import { seededRandom } from "../../base/random.js";
import { ok, type Result } from "../../base/result.js";
import { advisorFor } from "../../bots/advisor.js";
import { botNamed } from "../../bots/named.js";
import type { Player, TimeLeft } from "../../core/agents/player.js";
import { writeMove } from "../../core/capabilities/text.js";
import type { Game } from "../../core/game.js";
import type { BotRequest, HintRequest, WrittenHint } from "./engine.js";

/** Bots are reused because they keep what they have worked out, such as a whole decision tree. */
const botsByGame = new WeakMap<Game, Map<string, Player>>();

/** The clock is started once the code has been loaded, so that all of the time goes to the search. */
export async function computeHint(
  game: Game,
  { view, seat }: HintRequest,
  startClock?: () => TimeLeft,
): Promise<Result<WrittenHint, string>> {
  const advisor = await advisorFor(game);
  if (!advisor.ok) return advisor;
  const hint = advisor.value.hint(view, seat, startClock?.());
  if (!hint.ok) return hint;
  return ok({ ...hint.value, text: writeMove(game.text, hint.value.move, view, seat) });
}

export async function computeBotMove(
  game: Game,
  { bot, view, seat, seed }: BotRequest,
  startClock?: () => TimeLeft,
): Promise<unknown> {
  const bots = botsByGame.get(game) ?? new Map<string, Player>();
  botsByGame.set(game, bots);
  if (!bots.has(bot)) bots.set(bot, await botNamed(game, bot));
  return bots.get(bot)!.choose(view, seat, seededRandom(seed), startClock?.());
}
