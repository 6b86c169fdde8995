import { applyUndo } from "../../core/match/apply.js";
import { reject } from "../../core/rejection.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf, Keyed } from "../caller.js";
import type { Context } from "../context.js";
import { conflict, HostError, keyReused, requireAccepted, requireVersion } from "../errors.js";
import { agreedTakeback, consentersFor, hasAsked, pendingTakeback } from "../matches/consent.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { addNote, noteWithKey } from "../matches/notes.js";
import type { MatchNote } from "../matches/rows.js";
import { requirePresent } from "../matches/seated-match.js";
import { seatOf } from "../seating/tokens.js";
import { storedKey } from "../secrets.js";
import { showSnapshot } from "../watch/snapshot.js";
import type { CommandHandler, MatchCommand } from "./commands.js";

export interface UndoRequest {
  /** If it is given, the request is refused unless the match is at this version. */
  readonly expectedVersion?: number;
}

export interface TakebackAnswer extends UndoRequest {
  readonly agree: boolean;
}

/** Takes back the caller's last move, or asks the others to allow that. */
export async function askTakeback(
  context: Context,
  handle: CommandHandler,
  id: string,
  request: UndoRequest,
  caller: Caller,
): Promise<Keyed<JsonOf<Snapshot>>> {
  const latest = await context.store.load(id, caller.client);
  const seat = seatOf(latest, caller.token);
  const key = storedKey(seat, caller.key);
  // A retry goes the way that its first try went, whoever has joined or left since.
  const hasUndone = key !== undefined && latest.keys.has(key);
  if (hasUndone || (consentersFor(latest, seat).length === 0 && !noteWithKey(latest, key)))
    return handle(id, undoCommand(seat, request, caller));

  const step = { id, type: "takeback-asked", request, caller } as const;
  const { hosted, isAdded } = await noteStep(context, step, (now) => {
    requireAccepted(applyUndo(now.game, now.match, seat));
    if (hasAsked(now, seat))
      throw new HostError("TakebackAsked", "You have already asked in this position.");
    if (pendingTakeback(now) || agreedTakeback(now))
      throw new HostError("TakebackAsked", "Another takeback is waiting for an answer.");
  });
  return { answer: await showSnapshot(context, hosted, seat, caller.client), isReplay: !isAdded };
}

/** Agrees to the takeback that is waiting, or refuses it. Whoever asked for it can withdraw it so. */
export async function answerTakeback(
  context: Context,
  handle: CommandHandler,
  id: string,
  request: TakebackAnswer,
  caller: Caller,
): Promise<Keyed<JsonOf<Snapshot>>> {
  const { client, token } = caller;
  const type = request.agree ? "takeback-agreed" : "takeback-refused";
  const { hosted, isAdded } = await noteStep(
    context,
    { id, type, request, caller },
    (now, seat) => {
      const pending = pendingTakeback(now);
      const isWithdrawal = pending?.seat === seat && !request.agree;
      if (!isWithdrawal && !pending?.awaiting.includes(seat))
        throw new HostError("NoTakeback", "No takeback is waiting for your answer.");
    },
  );
  const seat = seatOf(hosted, token);

  // The last agreement is noted first, so that a withdrawal comes either before it or too late.
  // If the undo then fails to be stored, a retry under the same key comes here again.
  const agreed = agreedTakeback(hosted);
  if (agreed === undefined)
    return { answer: await showSnapshot(context, hosted, seat, client), isReplay: !isAdded };
  return handle(id, {
    client,
    token,
    seat,
    expectedVersion: hosted.match.version,
    apply: ({ game, match }) => applyUndo(game, match, agreed.seat),
  });
}

interface Step {
  readonly id: string;
  readonly type: MatchNote["type"];
  readonly request: UndoRequest;
  readonly caller: Caller;
}

/** Notes a step of a takeback, once under its key, unless `check` throws. */
function noteStep(
  context: Context,
  { id, type, request, caller }: Step,
  check: (hosted: HostedMatch, seat: Seat) => void,
): ReturnType<typeof addNote> {
  return addNote(context, id, caller.client, (latest) => {
    const seat = seatOf(latest, caller.token);
    const key = storedKey(seat, caller.key);
    const noted = noteWithKey(latest, key);
    if (noted?.type === type) return undefined;
    if (noted || (key !== undefined && latest.keys.has(key))) throw keyReused();
    requireVersion(latest.match, request.expectedVersion);
    requirePresent(latest, seat);
    check(latest, seat);
    return { type, seat, key };
  });
}

/** An undo for which nobody has to be asked. */
function undoCommand(seat: Seat, { expectedVersion }: UndoRequest, caller: Caller): MatchCommand {
  return {
    ...caller,
    seat,
    expectedVersion,
    apply(hosted) {
      requirePresent(hosted, seat);
      // Somebody has joined since the request came.
      if (consentersFor(hosted, seat).length > 0) throw conflict();
      return hosted.terms.settings.takebacks === "off"
        ? reject("UndoNotAllowed", "This match has no takebacks.")
        : applyUndo(hosted.game, hosted.match, seat);
    },
    made: ({ type }) => type === "undo",
  };
}
