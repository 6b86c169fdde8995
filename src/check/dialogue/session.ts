import { join } from "node:path";
import { Conversation } from "../../programs/dialogue/conversation.js";
import { Speaker } from "../../programs/dialogue/speaker.js";
import { prepareFolder } from "../../programs/dialogue/working-folder.js";
import type { Invocation } from "../../programs/invocation.js";
import { openScreen } from "../../programs/pty/screen.js";
import { TerminalProgram } from "../../programs/pty/terminal-program.js";
import { withScratch } from "../../programs/scratch.js";
import { FIRST_ANSWER_FACTOR } from "../../programs/timeouts.js";
import type { Plan } from "../planning/planner.js";
import type { Deal } from "../referee/rulebook.js";
import { BASICS } from "../rule-groups.js";
import { complaintAt } from "./exits.js";
import { type DialogueFinding, play, type PlayedGame, type PlaySettings } from "./play.js";
import { type DialogueSpec, END_OF_INPUT, PLAY_AGAIN } from "./spec.js";

const LINGERS: Omit<DialogueFinding, "turn"> = {
  kind: "timeout",
  subject: END_OF_INPUT,
  suspects: [END_OF_INPUT],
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
export interface SessionSettings extends PlaySettings {
  /** Plans a second game, if one is wanted of a program that offers it. */
  readonly again?: (first: PlayedGame) => Plan | undefined;
  /** Keeps standard error apart, so that only what is written there counts as a crash. */
  readonly splitsErrors?: boolean;
}

/** A plan to make just these moves. */
export function scripted(moves: readonly unknown[], planted?: Deal): Plan {
  const left = [...moves];
  return { planted, next: () => (left.length > 0 ? { move: left.shift() } : undefined) };
}

/** Starts the program in a fresh folder, and plays. Both are cleaned up, whatever happens. */
export function playSession(
  program: DialogueProgram,
  plan: Plan,
  settings: SessionSettings = {},
): Promise<PlayedGame[]> {
  const { dialogue, referee, invocation, timeoutMs } = program;
  const words = referee.ofSetup(plan.planted ?? referee.anyDeal);
  return withScratch(async (folder) => {
    const screen = dialogue.screen ? await openScreen() : undefined;
    const errorsTo = settings.splitsErrors ? join(folder, ".stderr") : undefined;
    const terminal = new TerminalProgram(
      prepareFolder(folder, invocation, dialogue, words),
      errorsTo,
    );
    try {
      const speaker = new Speaker(terminal, screen);
      const conversation = new Conversation(speaker, dialogue, words, referee.moveWords, timeoutMs);
      const first = await play(
        program,
        conversation,
        await conversation.open(timeoutMs * FIRST_ANSWER_FACTOR),
        plan,
        settings,
      );
      if (settings.splitsErrors && first.crash && !complaintAt(program, terminal, terminal.errors))
        return [{ ...first, crash: undefined, isExcused: true }];

      if (first.isCut || (first.wants === "again" && settings.cuts?.(PLAY_AGAIN))) {
        const stops = await speaker.stopsAtEndOfInput(timeoutMs);
        const findings = [
          ...first.findings,
          ...(stops ? [] : [{ ...LINGERS, turn: first.moves.length + 1 }]),
        ];
        return [
          {
            ...first,
            isCut: true,
            findings,
            tested: [END_OF_INPUT],
            transcript: speaker.transcript,
          },
        ];
      }
      const again = first.wants === "again" ? settings.again?.(first) : undefined;
      if (again === undefined) return [first];
      const second = await play(
        program,
        conversation,
        await conversation.reopen(),
        again,
        settings,
      );
      return [first, asSecondGame(second, first)];
    } finally {
      await terminal.close();
    }
  });
}

/** Blames a second game's faults on the play-again rule, unless a first game shows them too. */
function asSecondGame(played: PlayedGame, earlier: PlayedGame): PlayedGame {
  const { findings, unread, tested } = played;
  return {
    ...played,
    earlier,
    tested: tested.includes(BASICS.name) ? [PLAY_AGAIN] : [],
    unread: unread && { ...unread, rules: [PLAY_AGAIN] },
    findings: findings.map((finding) => ({
      ...finding,
      suspects: [PLAY_AGAIN, ...finding.suspects],
      hint: "This is a second game in the same process. A new game must start afresh.",
    })),
  };
}
