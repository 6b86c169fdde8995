import type { Result } from "../../base/result.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import { statusOf } from "../../core/match/match.js";
import { disclosedSecret } from "../../core/shown/disclosure.js";
import type { Disclosure } from "../api.js";
import type { Caller } from "../caller.js";
import type { Context } from "../context.js";
import type { WrittenHint } from "../engine/engine.js";
import { HostError } from "../errors.js";
import { addNote, presentNotes, requireRoom } from "../matches/notes.js";
import { notesHints, requirePresent, type SeatedMatch } from "../matches/seated-match.js";
import { seatOf } from "../seating/tokens.js";
import { loadFinished } from "./save.js";

/** A hint that is noted is in the log before its taker has it. */
export async function giveHint(
  context: Context,
  id: string,
  { client, token, signal }: Caller,
): Promise<WrittenHint> {
  const { store, run, engine } = context;
  const latest = await store.load(id, client);
  const { game, match, terms } = latest;
  const seat = seatOf(latest, token);
  if (terms.settings.hints === false) throw new HostError("HintsOff", "This match has no hints.");
  requirePresent(latest, seat);
  const { toMove } = statusOf(game, match);
  if (!toMove?.includes(seat)) {
    const code = toMove ? "NotYourTurn" : "MatchOver";
    throw new HostError(code, "A hint is for a seat that is to move.");
  }

  const needsNote = (now: SeatedMatch): boolean =>
    notesHints(now) &&
    !presentNotes(now).some((note) => note.type === "hint" && note.seat === seat);
  if (needsNote(latest)) requireRoom(latest, "hint");

  const flow = { client, lane: `${id} ${seat}` };
  const view = await run(flow, game, () => game.view(match.state, seat));
  const hint = requireAdvice(await engine.hint(game, { view, seat }, flow, signal));
  if (notesHints(latest))
    await addNote(context, id, client, (now) =>
      needsNote(now) ? { type: "hint", seat } : undefined,
    );
  return hint;
}

export async function giveSolution(
  context: Context,
  id: string,
  caller: Caller,
): Promise<Disclosure> {
  const { game, match } = await loadFinished(context, id, caller);
  if (match.header.seats > 1)
    throw new HostError("NoAdvice", "Only a game for one has a solution. See the review.");
  // Only a puzzle needs a search, which a game that no thread can import must do without.
  if (!hasNoSecrets(game)) return disclosedSecret(game, match.header);
  const flow = { client: caller.client, lane: `${id} 0` };
  return context.engine.solution(game, match.header, flow, caller.signal);
}

export function requireAdvice<Value>(advice: Result<Value, string>): Value {
  if (advice.ok) return advice.value;
  throw new HostError("NoAdvice", advice.error);
}
