import { applyUndo } from "../../core/apply.js";
import { reject } from "../../core/rejection.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf, Keyed } from "../caller.js";
import type { Context } from "../context.js";
import { HostError, keyReused, requireAccepted, requireVersion } from "../errors.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { addNote } from "../matches/notes.js";
import type { MatchNote } from "../matches/rows.js";
import { requirePresent } from "../matches/seated-match.js";
import { consentersFor, hasAsked, pendingTakeback } from "../matches/takeback.js";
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

/** What a request comes to: a note, or once nobody else has to agree, the undo of a seat's move. */
type Step = { readonly note: MatchNote["type"] } | { readonly undo: Seat };

/** Takes back the caller's last move, or asks the others to allow that. */
export function askTakeback(
  context: Context,
  handle: CommandHandler,
  id: string,
  request: UndoRequest,
  caller: Caller,
): Promise<Keyed<JsonOf<Snapshot>>> {
  const action = { context, handle, id, request, caller, note: "takeback-asked" } as const;
  return act(action, (hosted, seat) => {
    if (consentersFor(hosted, seat).length === 0) return { undo: seat };
    requireAccepted(applyUndo(hosted.game, hosted.match, seat));
    if (hasAsked(hosted, seat))
      throw new HostError("TakebackAsked", "You have already asked in this position.");
    if (pendingTakeback(hosted))
      throw new HostError("TakebackAsked", "Another takeback is waiting for an answer.");
    return { note: action.note };
  });
}

/** Agrees to the takeback that is waiting, or refuses it. Whoever asked for it can withdraw it so. */
export function answerTakeback(
  context: Context,
  handle: CommandHandler,
  id: string,
  request: TakebackAnswer,
  caller: Caller,
): Promise<Keyed<JsonOf<Snapshot>>> {
  const note = request.agree ? "takeback-agreed" : "takeback-refused";
  return act({ context, handle, id, request, caller, note }, (hosted, seat) => {
    const pending = pendingTakeback(hosted);
    const isWithdrawal = pending?.seat === seat && !request.agree;
    if (pending === undefined || !(isWithdrawal || pending.awaiting.includes(seat)))
      throw new HostError("NoTakeback", "No takeback is waiting for your answer.");
    return request.agree && pending.awaiting.length === 1 ? { undo: pending.seat } : { note };
  });
}

interface Action {
  readonly context: Context;
  readonly handle: CommandHandler;
  readonly id: string;
  readonly request: UndoRequest;
  readonly caller: Caller;
  /** The note that this kind of request makes, if it makes one. */
  readonly note: MatchNote["type"];
}

async function act(
  { context, handle, id, request, caller, note }: Action,
  decide: (hosted: HostedMatch, seat: Seat) => Step,
): Promise<Keyed<JsonOf<Snapshot>>> {
  const { client, token } = caller;
  let undo: MatchCommand | undefined;

  const { hosted, isAdded } = await addNote(context, id, client, (latest) => {
    const seat = seatOf(latest, token);
    const key = storedKey(seat, caller.key);
    const noted = key === undefined ? undefined : latest.notes.find((each) => each.key === key);
    if (noted !== undefined && noted.type !== note) throw keyReused();
    if (noted !== undefined) return undefined;
    // The first answer to a key that has made an entry is found as it is for a move.
    if (key !== undefined && latest.keys.has(key))
      return void (undo = undoCommand(seat, seat, request.expectedVersion, caller));

    requireVersion(latest.match, request.expectedVersion);
    requirePresent(latest, seat);
    const step = decide(latest, seat);
    if ("note" in step) return { type: step.note, seat, key };
    // Consent is given to one position, so no move may slip in before the undo.
    const isAgreed = latest.terms.settings.takebacks === "consent";
    const version = isAgreed ? latest.match.version : request.expectedVersion;
    return void (undo = undoCommand(seat, step.undo, version, caller));
  });

  if (undo !== undefined) return handle(id, undo);
  const answer = await showSnapshot(context, hosted, seatOf(hosted, token), client);
  return { answer, isReplay: !isAdded };
}

/** `seat` is the caller's, and `mover` is whose move is taken back. */
function undoCommand(
  seat: Seat,
  mover: Seat,
  expectedVersion: number | undefined,
  caller: Caller,
): MatchCommand {
  return {
    ...caller,
    seat,
    expectedVersion,
    apply: ({ game, match, terms }) =>
      terms.settings.takebacks === "off"
        ? reject("UndoNotAllowed", "This match has no takebacks.")
        : applyUndo(game, match, mover),
    made: ({ type }) => type === "undo",
  };
}
