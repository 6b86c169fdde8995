import { BASIC_RULE, type Scenario } from "../../core/referee.js";
import { Conversation } from "../../programs/dialogue/conversation.js";
import { Speaker } from "../../programs/dialogue/speaker.js";
import { prepareFolder } from "../../programs/dialogue/working-folder.js";
import type { Invocation } from "../../programs/invocation.js";
import { withScratch } from "../../programs/scratch.js";
import { FIRST_ANSWER_FACTOR } from "../../programs/timeouts.js";
import { type DialogueFinding, play, type PlayedGame } from "./play.js";
import { type DialogueSpec, END_OF_INPUT, PLAY_AGAIN } from "./spec.js";

const LINGERS: DialogueFinding = {
  kind: "timeout",
  rule: END_OF_INPUT,
  turn: 1,
  message: "The program went on running after its input had ended, and had to be stopped.",
  replies: [],
  hint: `Stop when a read fails. To allow this, use --without ${END_OF_INPUT}.`,
};

/** A program, and how to talk to it. */
export interface DialogueProgram extends DialogueSpec {
  readonly invocation: Invocation;
  readonly timeoutMs: number;
}

/** What to do in one session, which is one run of the program from its start to its exit. */
export interface SessionPlan {
  readonly scenario: Scenario;
  /** The rule to test. `END_OF_INPUT` and `PLAY_AGAIN` each have a procedure of their own. */
  readonly rule: string;
  /** Moves to make in place of the referee's. */
  readonly script?: readonly unknown[];
}

/** Starts the program in a fresh folder, and plays. Both are cleaned up, whatever happens. */
export function playSession(
  { dialogue, invocation, timeoutMs }: DialogueProgram,
  { scenario, rule, script }: SessionPlan,
): Promise<PlayedGame[]> {
  return withScratch(async (folder) => {
    const speaker = new Speaker(prepareFolder(folder, invocation, dialogue, scenario.words));
    try {
      const conversation = new Conversation(speaker, dialogue, scenario.words, timeoutMs);
      const opening = await conversation.open(timeoutMs * FIRST_ANSWER_FACTOR);
      const first = await play(
        conversation,
        opening,
        scenario,
        rule === END_OF_INPUT ? [] : script,
      );
      if (rule === END_OF_INPUT && first.wants === "move") {
        const stops = await speaker.stopsAtEndOfInput(timeoutMs);
        const findings = [...first.findings, ...(stops ? [] : [LINGERS])];
        return [{ ...first, findings, tested: [rule], transcript: speaker.transcript }];
      }
      if (rule !== PLAY_AGAIN || first.wants !== "again" || first.findings.length > 0)
        return [first];
      return [
        first,
        asSecondGame(await play(conversation, await conversation.reopen(), scenario), first),
      ];
    } finally {
      await speaker.close();
    }
  });
}

/** Blames a second game's faults on the play-again rule, unless a first game shows them too. */
function asSecondGame(played: PlayedGame, earlier: PlayedGame): PlayedGame {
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
