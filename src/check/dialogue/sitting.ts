import { BASIC_RULE, type Round } from "../../core/referee.js";
import { Conversation } from "../../programs/dialogue/conversation.js";
import { Speaker } from "../../programs/dialogue/speaker.js";
import { furnish } from "../../programs/dialogue/working-folder.js";
import type { Invocation } from "../../programs/invocation.js";
import { withScratch } from "../../programs/scratch.js";
import { FIRST_ANSWER_FACTOR } from "../../programs/timeouts.js";
import { type Brief, END_OF_INPUT, PLAY_AGAIN } from "./brief.js";
import { type Finding, play, type Played } from "./play.js";

const LINGERS: Finding = {
  kind: "timeout",
  rule: END_OF_INPUT,
  turn: 1,
  message: "The program went on running after its input had ended, and had to be stopped.",
  replies: [],
  hint: `Stop when a read fails. To allow this, use --without ${END_OF_INPUT}.`,
};

/** A program, and how to talk to it. */
export interface Examinee extends Brief {
  readonly invocation: Invocation;
  readonly timeoutMs: number;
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
export function sit(
  { dialogue, invocation, timeoutMs }: Examinee,
  { round, rule, script }: Agenda,
): Promise<Played[]> {
  return withScratch(async (folder) => {
    const speaker = new Speaker(furnish(folder, invocation, dialogue, round.words));
    try {
      const talk = new Conversation(speaker, dialogue, round.words, timeoutMs);
      const opening = await talk.open(timeoutMs * FIRST_ANSWER_FACTOR);
      const first = await play(talk, opening, round, rule === END_OF_INPUT ? [] : script);
      if (rule === END_OF_INPUT && first.wants === "move") {
        const stops = await speaker.stopsAtEndOfInput(timeoutMs);
        const findings = [...first.findings, ...(stops ? [] : [LINGERS])];
        return [{ ...first, findings, tested: [rule], transcript: speaker.transcript }];
      }
      if (rule !== PLAY_AGAIN || first.wants !== "again" || first.findings.length > 0)
        return [first];
      return [first, asSecondGame(await play(talk, await talk.reopen(), round), first)];
    } finally {
      await speaker.close();
    }
  });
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
      hint: "This is a second game in the same process. A new game must start afresh.",
    })),
  };
}
