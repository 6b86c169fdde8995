import { fingerprint } from "../../base/json.js";
import type { Outcome } from "../../core/vocabulary.js";
import type { Conversation, Reading, ReadResult } from "../../programs/dialogue/conversation.js";
import type { Exchange } from "../../programs/dialogue/speaker.js";
import type { Plan } from "../planning/planner.js";
import { isLegal, lackIn, readTurn } from "../reading/turns.js";
import type { Fit, Turn } from "../referee/fits.js";
import { suspectsOfBreakdown } from "../referee/groups.js";
import { RefereedGame } from "../referee/refereed-game.js";
import { type Deal, ENDING, playerIn } from "../referee/rulebook.js";
import { type Fault, type Ruling, rulingOn } from "../referee/ruling.js";
import type { Search } from "../referee/search.js";
import { fieldsIn } from "../referee/survey.js";
import type { Failure } from "../result.js";
import { complaintAt, type Stop, stopAtExit } from "./exits.js";
import { nextMove } from "./next-move.js";
import type { DialogueSpec } from "./spec.js";

const GOES_ON = "If it starts a new game without asking, say restarts: true in the dialogue.";
const NO_END =
  "The game should be over, and a new one may have begun, but neither won nor lost fits the output.";
const TOO_MANY =
  "Too many matches fit what the program shows. Capture its position, or its own moves.";

export interface DialogueFinding extends Fault {
  readonly kind: Failure["kind"];
  readonly hint?: string;
}

/** The record of one game. */
export interface PlayedGame extends Omit<Ruling, "faults"> {
  readonly planted?: Deal;
  /** The game that the same process played before it. */
  readonly earlier?: PlayedGame;
  readonly moves: readonly unknown[];
  /** How many of those the program did not know. */
  readonly unknown: number;
  readonly turns: readonly Turn[];
  /** For the first person. */
  readonly outcome?: Outcome;
  /** What the program was waiting for when we stopped, unless it had broken down. */
  readonly wants?: Reading["wants"];
  /** Whether it was stopped at a prompt, to try the end of input there. */
  readonly isCut?: boolean;
  readonly findings: readonly DialogueFinding[];
  /** Present where the last reply fits two endings. */
  readonly twoEndings?: DialogueFinding;
  /** Present where it exited with a status and words that may be a crash, or may be its own. */
  readonly crash?: DialogueFinding;
  /** Whether such words proved to be its own, as they were not on standard error. */
  readonly isExcused?: boolean;
  /** Output that the dialogue does not cover, which stopped the game. */
  readonly unread?: { readonly rules: readonly string[]; readonly message: string };
  readonly transcript: readonly Exchange[];
}

export interface PlaySettings extends Pick<Search, "likely" | "earlier" | "random"> {
  /** Says whether to stop at a prompt of this kind. */
  readonly cuts?: (kind: string) => boolean;
}

/** Whether a game shows that the dialogue is right: it is won, or any end is reached among several seats. */
export function isFaultless({ referee }: DialogueSpec, { outcome, findings }: PlayedGame): boolean {
  const isTelling =
    referee.isProgram.length > 1 ? outcome !== undefined : outcome === "won" || outcome === "draw";
  return isTelling && findings.length === 0;
}

export function hasTested(games: readonly PlayedGame[], rule: string): boolean {
  return games.some(({ tested }) => tested.includes(rule));
}

/** Plays one game from its opening. It plays on after a wrong reply, where other rules can still be seen. */
export async function play(
  spec: DialogueSpec,
  conversation: Conversation,
  opening: ReadResult,
  plan: Plan,
  { cuts, ...search }: PlaySettings = {},
): Promise<PlayedGame> {
  const { referee } = spec;
  const game = new RefereedGame(referee, { ...search, planted: plan.planted });
  const moves: unknown[] = [];
  let [heard, isCut] = [opening, false];
  /** A match as it was before the last move. */
  let before: Fit | undefined;
  let stop = referTo(spec, game, undefined, heard, conversation.transcript);

  while (!stop && heard.type === "reply" && heard.wants === "move" && game.goesOn) {
    if (
      heard.reply.endings.length > 0 ||
      (isCut = cuts?.(promptKind(game.fits[0]!, conversation)) ?? false)
    )
      break;
    const next = nextMove(game, plan, conversation);
    if (next === undefined) break;
    const words = referee.ofMove(next.move, game.fits[0]!.moments.at(-1)!);
    if ((isCut = conversation.isInParts && cuts?.("within a move") === true)) {
      await conversation.begin(words);
      break;
    }
    before = game.fits[0];
    moves.push(next.move);
    heard = await conversation.play(words);
    stop = referTo(spec, game, next.move, heard, conversation.transcript);
  }

  const { faults, tested, secret } = rulingOn(game);
  const findings = faults.map((fault): DialogueFinding => ({ ...fault, kind: "wrong" }));
  const last = game.turns.length > moves.length ? game.turns.at(-1) : undefined;
  const suspects = suspectsOfBreakdown(referee, before, moves.at(-1), last?.ending);
  const found = (
    message: string,
    kind: DialogueFinding["kind"] = "wrong",
    hint?: string,
  ): DialogueFinding => ({
    kind,
    subject: kind === "wrong" ? ENDING : kind,
    suspects,
    turn: moves.length,
    message,
    hint,
    replies: [],
  });
  const transcript = [...conversation.transcript];
  const complaint =
    heard.type === "reply" ? complaintAt(spec, heard, transcript.at(-1)!.text) : undefined;
  const crash = complaint && found(complaint.message, "crash");
  const played = {
    planted: plan.planted,
    moves,
    turns: game.turns,
    unknown: game.unknownMoves.length,
    findings,
    tested,
    secret,
    transcript,
    crash,
    isCut,
  };

  if (stop !== undefined || heard.type !== "reply") {
    // A breakdown after a fault in the same game was probably caused by it, so it is not reported.
    if (stop === undefined || findings.length > 0) return played;
    return stop.type === "unreadable"
      ? { ...played, unread: { rules: suspects, message: stop.message } }
      : { ...played, findings: [found(stop.message, stop.kind, stop.hint)] };
  }
  const { wants, mayBeNewGame, reply } = heard;
  const ending = last!.ending;
  if (ending !== undefined && wants === "move" && !mayBeNewGame && findings.length === 0)
    findings.push(
      found(
        `The program says that the game is ${ending}, and then asks for another move.`,
        "wrong",
        GOES_ON,
      ),
    );
  const [one, other] = reply.endings;
  const twoEndings =
    other && one === ending
      ? {
          ...found(`The program says that the game is both ${one} and ${other}.`),
          hint: `If the pattern for ${one} fits the words of another ending too, make it longer.`,
          suspects: suspectsOfBreakdown(referee, before, moves.at(-1), other),
        }
      : undefined;
  return { ...played, outcome: ending && outcomeOf(spec, game.fits[0], ending), wants, twoEndings };
}

/** Hands a reply to the referee, unless it stops the game. */
function referTo(
  spec: DialogueSpec,
  game: RefereedGame,
  move: unknown,
  heard: ReadResult,
  transcript: readonly Exchange[],
): Stop | undefined {
  if (heard.type !== "reply") return heard;
  const { referee, dialogue } = spec;
  const { reply, exit, mayBeNewGame } = heard;
  const [fit] = game.fits;
  const isUnannounced = exit !== undefined && reply.endings.length === 0;
  // A reply that ends in an exit need not show the position.
  const endings = isUnannounced ? (["lost"] as const) : reply.endings;
  const read = readTurn(
    referee,
    game.turns,
    fit,
    { move, typed: heard.typed.join(" ") },
    { ...reply, endings },
  );
  if (!read.ok) return { type: "unreadable", message: read.error };
  const turn = read.value;
  const lack = fit && lackIn(referee, fit, turn, () => saysNothingNew(transcript));
  if (lack !== undefined) return { type: "unreadable", message: lack };

  if (isUnannounced && !(dialogue.quits && fit)) {
    const isIllegal = fit !== undefined && !isLegal(referee, fit, move);
    return stopAtExit(spec, exit, transcript, {
      isIllegal,
      mayBeOver: fit !== undefined && game.mayEndWith(turn),
    });
  }
  // A new game would have shown its own opening, so a position that is still the old one rules that out.
  const isStill = (name: string): boolean =>
    game.turns[0]!.shown[name] !== undefined && turn.shown[name] !== undefined;
  const showsPosition =
    fit && referee.captured.some(({ name, changes }) => changes && isStill(name));
  const clashes = game.clashes.length;
  if (!game.hear(turn)) return clashes > 0 ? undefined : { type: "unreadable", message: TOO_MANY };

  const subjects = game.clashes[clashes]?.subjects ?? [];
  const isOverdue = mayBeNewGame && turn.ending === undefined && subjects.includes(ENDING);
  if (!isOverdue || (showsPosition && subjects.length === 1)) return undefined;
  game.clashes.pop();
  return { type: "unreadable", message: NO_END };
}

/** Whether the last reply has only lines that were printed before, such as a menu. */
function saysNothingNew(transcript: readonly Exchange[]): boolean {
  const { text } = transcript.at(-1)!;
  const unseen = new Set(text.split("\n"));
  for (const earlier of transcript.slice(0, -1))
    for (const line of earlier.text.split("\n")) unseen.delete(line);
  return text.trim() !== "" && unseen.size === 0;
}

/** Tells prompts apart by their pattern, and by what the last move changed. */
function promptKind({ earlier, moments }: Fit, { transcript }: Conversation): string {
  const [was, is] = [fieldsIn(earlier?.moments.at(-1)!.view), fieldsIn(moments.at(-1)!.view)];
  const changed = [...was.keys()].filter(
    (name) => fingerprint(was.get(name)) !== fingerprint(is.get(name)),
  );
  return [transcript.at(-1)!.prompt, earlier ? changed : "at the start"].join();
}

function outcomeOf(
  { referee }: DialogueSpec,
  fit: Fit | undefined,
  ending: NonNullable<Turn["ending"]>,
): Outcome {
  const said = ending === "drawn" ? "draw" : ending;
  const outcomes = referee.isProgram.length > 1 ? fit?.moments.at(-1)!.status.outcomes : undefined;
  return (
    outcomes?.find(
      (_, seat) => playerIn(seat, referee, fit!.deal) === referee.isProgram.indexOf(false),
    ) ?? said
  );
}
