import { BASIC_RULE, type Fault, type Reply, type Round } from "../../core/referee.js";
import { unreadable } from "../../programs/dialogue/breakdown.js";
import { Conversation, type Heard, type Hearing } from "../../programs/dialogue/conversation.js";
import { SlowPattern } from "../../programs/dialogue/pattern.js";
import { type Exchange, Speaker } from "../../programs/dialogue/speaker.js";
import { furnish } from "../../programs/dialogue/working-folder.js";
import type { Invocation } from "../../programs/line-program.js";
import { withScratch } from "../../programs/scratch.js";
import { FIRST_ANSWER_FACTOR } from "../program-subject.js";
import type { Failure } from "../result.js";
import { type Brief, END_OF_INPUT, PLAY_AGAIN } from "./brief.js";

const GOES_ON = "If it starts a new game without asking, say restarts: true in the dialogue.";
const NO_END =
  "The game should be over, and a new one may have begun, but neither won nor lost fits.";

/** A program, and how to talk to it. */
export interface Examinee extends Brief {
  readonly invocation: Invocation;
  readonly timeoutMs: number;
}

export interface Finding extends Fault {
  readonly kind: Failure["kind"];
}

/** One game, as it went. */
export interface Played {
  readonly round: Round;
  /** The game that the same process played before it. */
  readonly earlier?: Played;
  readonly moves: readonly unknown[];
  readonly outcome?: Reply["outcome"];
  readonly findings: readonly Finding[];
  readonly tested: readonly string[];
  readonly secret?: string;
  /** Output that the dialogue does not cover, which stopped the game. */
  readonly unread?: { readonly rule: string; readonly message: string };
  readonly transcript: readonly Exchange[];
}

/** What to do in one life of the program. */
export interface Agenda {
  readonly round: Round;
  /** `END_OF_INPUT` and `PLAY_AGAIN` are played in ways of their own. */
  readonly rule: string;
  /** Moves to make in place of the referee's. */
  readonly script?: readonly unknown[];
}

/** Starts the program in a fresh folder, and plays. It is gone afterwards, whatever happens. */
export function sit(examinee: Examinee, agenda: Agenda): Promise<Played[]> {
  const { dialogue, invocation, timeoutMs } = examinee;
  const { round, rule } = agenda;
  return withScratch(async (folder) => {
    const speaker = new Speaker(furnish(folder, invocation, dialogue, round.words));
    try {
      const talk = new Conversation(speaker, dialogue, round.words, timeoutMs);
      const open = (): Promise<Hearing> => talk.open(timeoutMs * FIRST_ANSWER_FACTOR);
      const script = rule === END_OF_INPUT ? [] : agenda.script;
      const [first, last] = await play(talk, speaker, open, { ...agenda, script });
      const isSound = first.findings.length === 0 && first.unread === undefined;
      if (rule === END_OF_INPUT && last?.wants === "move")
        return [await withoutInput(first, speaker, timeoutMs)];
      if (rule !== PLAY_AGAIN || !isSound || last?.wants !== "again") return [first];
      const [second] = await play(talk, speaker, () => talk.reopen(), agenda);
      return [first, asSecondGame(second, first)];
    } finally {
      await speaker.close();
    }
  });
}

/** Plays on after a wrong reply: the end may show the secret, and other rules are still to be seen. */
async function play(
  talk: Conversation,
  speaker: Speaker,
  open: () => Promise<Hearing>,
  { round, script }: Agenda,
): Promise<[Played, last?: Heard]> {
  const turns: unknown[] = [];
  const moves: unknown[] = [];
  let rule: string = BASIC_RULE;
  let heard = await guarded(open);
  while (heard.type === "reply") {
    const turn = round.read(turns, moves.at(-1), heard.reply);
    if (!turn.ok) {
      heard = unreadable(turn.error);
      break;
    }
    turns.push(turn.value);
    if (heard.reply.outcome !== undefined || heard.wants !== "move") break;
    const move = script ? script[moves.length] : round.next(turns);
    if (move === undefined) break;
    rule = round.ruleOf(turns, move);
    moves.push(move);
    heard = await guarded(() => talk.play(round.spell(move)));
    if (heard.type === "reply" && heard.mayBeNewGame && heard.reply.outcome === undefined) {
      const next = round.read(turns, move, heard.reply);
      if (next.ok && round.judge([...turns, next.value]).faults.some(({ isOverdue }) => isOverdue))
        heard = unreadable(NO_END);
    }
  }

  const { faults = [], tested = [], secret } = turns.length > 0 ? round.judge(turns) : {};
  const findings = faults.map((fault): Finding => ({ ...fault, kind: "wrong" }));
  const played = { round, moves, findings, tested, secret, transcript: [...speaker.transcript] };
  const here = {
    rule,
    unless: rule === BASIC_RULE ? [] : [BASIC_RULE],
    turn: moves.length,
    replies: [],
  };
  // What follows a fault in the same game is likely to come of it.
  const isClean = findings.length === 0;
  if (heard.type === "unreadable")
    return [isClean ? { ...played, unread: { rule, message: heard.message } } : played];
  if (heard.type === "trouble") {
    const { kind, message, hint } = heard;
    return [isClean ? { ...played, findings: [{ ...here, kind, message, hint }] } : played];
  }
  const { outcome } = heard.reply;
  if (outcome !== undefined && heard.wants === "move" && !heard.mayBeNewGame) {
    const message = `The program says that the game is ${outcome}, and then asks for another move.`;
    findings.push({ ...here, kind: "wrong", message, hint: GOES_ON });
  }
  return [{ ...played, outcome }, heard];
}

async function guarded(hear: () => Promise<Hearing>): Promise<Hearing> {
  try {
    return await hear();
  } catch (thrown) {
    if (thrown instanceof SlowPattern) return unreadable(thrown.message);
    throw thrown;
  }
}

async function withoutInput(played: Played, speaker: Speaker, timeoutMs: number): Promise<Played> {
  const lingers: Finding = {
    kind: "timeout",
    rule: END_OF_INPUT,
    turn: 1,
    message: "The program went on running after its input had ended, and had to be stopped.",
    replies: [],
    hint: `Stop when a read fails. To allow this, use --without ${END_OF_INPUT}.`,
  };
  const stops = await speaker.stopsAtEndOfInput(timeoutMs);
  const findings = stops ? played.findings : [...played.findings, lingers];
  return { ...played, findings, tested: [END_OF_INPUT], transcript: speaker.transcript };
}

/** What goes wrong in a second game alone comes of playing again. */
function asSecondGame(played: Played, earlier: Played): Played {
  const { findings, unread, tested } = played;
  return {
    ...played,
    earlier,
    tested: tested.includes(BASIC_RULE) ? [PLAY_AGAIN] : [],
    unread: unread && { ...unread, rule: PLAY_AGAIN },
    findings: findings.map((finding) => ({
      ...finding,
      rule: PLAY_AGAIN,
      unless: [finding.rule, ...(finding.unless ?? [])],
    })),
  };
}
