import { BASIC_RULE, type Fault, type ProgramReply, type Scenario } from "../../core/referee.js";
import { unreadable } from "../../programs/dialogue/breakdown.js";
import type { Conversation, Reading, ReadResult } from "../../programs/dialogue/conversation.js";
import type { Exchange } from "../../programs/dialogue/speaker.js";
import type { Failure } from "../result.js";
import { LAST_ATTEMPT } from "./attempt-limit.js";

const MOST_LOOKS = 5;
const GOES_ON = "If it starts a new game without asking, say restarts: true in the dialogue.";
const NO_END =
  "The game should be over, and a new one may have begun, but neither won nor lost fits the output.";

export interface DialogueFinding extends Fault {
  readonly kind: Failure["kind"];
}

/** The record of one game. */
export interface PlayedGame {
  readonly scenario: Scenario;
  /** The game that the same process played before it. */
  readonly earlier?: PlayedGame;
  readonly moves: readonly unknown[];
  readonly outcome?: ProgramReply["outcome"];
  /** What the program was waiting for when we stopped, unless it had broken down. */
  readonly wants?: Reading["wants"];
  readonly findings: readonly DialogueFinding[];
  /** Present where a win was declared a loss too. */
  readonly alsoLost?: DialogueFinding;
  readonly tested: readonly string[];
  readonly secret?: string;
  /** Output that the dialogue does not cover, which stopped the game. */
  readonly unread?: { readonly rule: string; readonly message: string };
  readonly transcript: readonly Exchange[];
}

export function isFaultlessWin({ outcome, findings }: PlayedGame): boolean {
  return outcome === "won" && findings.length === 0;
}

/**
 * Plays one game from its opening, with the referee's moves or a script's. It plays on after a wrong
 * reply: the end may show the secret, and other rules are still to be seen.
 */
export async function play(
  conversation: Conversation,
  opening: ReadResult,
  scenario: Scenario,
  script?: readonly unknown[],
): Promise<PlayedGame> {
  const turns: unknown[] = [];
  const moves: unknown[] = [];
  let rule: string = BASIC_RULE;
  let heard = recordReply(scenario, turns, undefined, opening);
  while (heard.type === "reply" && heard.wants === "move" && heard.reply.outcome === undefined) {
    const move = script ? script[moves.length] : scenario.next(turns);
    if (move === undefined) break;
    rule = scenario.ruleOf(turns, move);
    moves.push(move);
    heard = recordReply(scenario, turns, move, await replyTo(conversation, scenario, turns, move));
  }

  const { faults = [], tested = [], secret } = turns.length > 0 ? scenario.judge(turns) : {};
  const findings = faults.map((fault): DialogueFinding => ({ ...fault, kind: "wrong" }));
  const played = {
    scenario,
    moves,
    findings,
    tested,
    secret,
    transcript: [...conversation.transcript],
  };
  // A fault in how a game is lost belongs to the last-attempt rule, whichever move lost it.
  if (heard.type === "reply" && heard.reply.outcome === "lost") rule = LAST_ATTEMPT;
  const unless =
    rule === BASIC_RULE ? [] : [BASIC_RULE, LAST_ATTEMPT].filter((other) => other !== rule);
  const found = (
    message: string,
    hint?: string,
    kind: DialogueFinding["kind"] = "wrong",
  ): DialogueFinding => ({
    kind,
    rule,
    unless,
    turn: moves.length,
    message,
    hint,
    replies: [],
  });

  if (heard.type !== "reply") {
    // A breakdown after a fault in the same game was probably caused by it, so it is not reported.
    if (findings.length > 0) return played;
    return heard.type === "unreadable"
      ? { ...played, unread: { rule, message: heard.message } }
      : { ...played, findings: [found(heard.message, heard.hint, heard.kind)] };
  }
  const { reply, wants, mayBeNewGame } = heard;
  const { outcome, captures } = reply;
  if (outcome !== undefined && wants === "move" && !mayBeNewGame)
    findings.push(
      found(
        `The program says that the game is ${outcome}, and then asks for another move.`,
        GOES_ON,
      ),
    );
  const alsoLost =
    captures.won && captures.lost && found("The program says that the game is both won and lost.");
  return { ...played, outcome, wants, alsoLost };
}

/**
 * Plays a move and reads the reply. If the game should have ended, it waits for more output, since
 * the ending may follow a line that only looks like a prompt.
 */
async function replyTo(
  conversation: Conversation,
  scenario: Scenario,
  turns: unknown[],
  move: unknown,
): Promise<ReadResult> {
  let heard = await conversation.play(scenario.spell(move));
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const mayEnd =
      heard.type === "reply" && heard.mayGoOn && lacksAnEnd(scenario, turns, move, heard);
    const more = mayEnd ? await conversation.readMore() : undefined;
    if (more === undefined) break;
    heard = more;
  }
  return heard;
}

/** Adds a reply to the turns, unless it cannot be read. */
function recordReply(
  scenario: Scenario,
  turns: unknown[],
  move: unknown,
  heard: ReadResult,
): ReadResult {
  if (heard.type !== "reply") return heard;
  const turn = scenario.read(turns, move, heard.reply);
  if (!turn.ok) return unreadable(turn.error);
  if (heard.mayBeNewGame && lacksAnEnd(scenario, turns, move, heard)) return unreadable(NO_END);
  turns.push(turn.value);
  return heard;
}

/** Whether the game should end with this reply, and does not. */
function lacksAnEnd(
  scenario: Scenario,
  turns: unknown[],
  move: unknown,
  { reply }: Reading,
): boolean {
  const turn = scenario.read(turns, move, reply);
  if (!turn.ok || reply.outcome !== undefined) return false;
  const { faults } = scenario.judge([...turns, turn.value]);
  return faults.some((fault) => fault.isOverdue && fault.turn === turns.length);
}
