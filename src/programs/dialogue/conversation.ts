import type { ProgramReply, Words } from "../../core/referee.js";
import { fill } from "../template.js";
import type { Trouble } from "../trouble.js";
import { breakdown, type Unreadable, unreadable } from "./breakdown.js";
import { crashIn } from "./crash.js";
import type { Dialogue } from "./dialogue.js";
import { SlowPattern } from "./pattern.js";
import { beforeNextGame, capturesIn, endIn, refusalIn, replyOf } from "./reading.js";
import type { DialogueQuestion } from "./schema.js";
import type { Exchange, Pause, Speaker } from "./speaker.js";

/**
 * How long to wait for more output once a game has ended. The program may go on to ask something
 * that the dialogue does not know.
 */
const AFTER_END_MS = 250;
const MOST_ANSWERS = 30;

export interface Reading {
  readonly type: "reply";
  readonly reply: ProgramReply;
  /** What the program now wants: a move, the rest of one, to know whether to play again, or nothing. */
  readonly wants: "move" | "rest" | "again" | "nothing";
  /** Whether a new game may have begun. If so, a prompt does not prove that the old one goes on. */
  readonly mayBeNewGame: boolean;
  /** Whether the prompt ends in a line feed, in which case more output may still follow. */
  readonly mayGoOn: boolean;
}

export type ReadResult = Reading | Trouble | Unreadable;

/** One run of a program, led by a dialogue: moves go in, and replies come out. */
export class Conversation {
  readonly #speaker: Speaker;
  readonly #dialogue: Dialogue;
  readonly #words: Words;
  readonly #timeoutMs: number;
  readonly #timesAsked = new Map<DialogueQuestion, number>();
  #asked: DialogueQuestion | undefined;

  constructor(speaker: Speaker, dialogue: Dialogue, words: Words, timeoutMs: number) {
    this.#speaker = speaker;
    this.#dialogue = dialogue;
    this.#words = words;
    this.#timeoutMs = timeoutMs;
  }

  get transcript(): readonly Exchange[] {
    return this.#speaker.transcript;
  }

  /** Answers the questions up to the first prompt for a move. */
  open(timeoutMs: number): Promise<ReadResult> {
    return this.#hear(true, timeoutMs).catch(orTooSlow);
  }

  /** Says yes to "play again?". */
  reopen(): Promise<ReadResult> {
    this.#timesAsked.clear();
    this.#answer(this.#asked!);
    return this.#hear(true, this.#timeoutMs).catch(orTooSlow);
  }

  play(move: Words): Promise<ReadResult> {
    return this.#play(move).catch(orTooSlow);
  }

  /** Reads the last reply again, if more output follows what was taken for its prompt. */
  async readMore(): Promise<ReadResult | undefined> {
    if (!(await this.#speaker.goesOn(this.#timeoutMs / 2))) return undefined;
    return this.#hear(false, this.#timeoutMs).catch(orTooSlow);
  }

  async #play(move: Words): Promise<ReadResult> {
    const [first, ...rest] = this.#dialogue.move.flatMap((question) =>
      question.lines.map((line) => ({ question, line: fill(line, { ...this.#words, ...move }) })),
    );
    this.#speaker.type(first!.line);
    for (const { question, line } of rest) {
      const pause = await this.#speaker.listen(
        [question, ...this.#questions(false)],
        () => this.#timeoutMs,
      );
      const isRefused = refusalIn(this.#dialogue, this.#speaker.latest.text).length > 0;
      if (pause.type !== "prompt" || pause.question !== question || isRefused)
        return this.#hear(false, this.#timeoutMs, pause);
      this.#speaker.type(line);
    }
    return this.#hear(false, this.#timeoutMs);
  }

  #questions(isOpening: boolean): DialogueQuestion[] {
    const { again, answers, move } = this.#dialogue;
    return [...(isOpening ? [] : again), ...answers, ...move];
  }

  #answer(question: DialogueQuestion): void {
    const times = this.#timesAsked.get(question) ?? 0;
    this.#timesAsked.set(question, times + 1);
    this.#speaker.type(fill(question.lines[times] ?? question.lines.at(-1)!, this.#words));
  }

  async #hear(isOpening: boolean, timeoutMs: number, first?: Pause): Promise<ReadResult> {
    const dialogue = this.#dialogue;
    let text = "";
    // An opening never ends the game here, since instructions may contain the words of a win.
    const isOver = (more: string): boolean =>
      !isOpening && dialogue.again.length === 0 && endIn(dialogue, text + more).length > 0;
    const listen = (): Promise<Pause> =>
      this.#speaker.listen(this.#questions(isOpening), (more) =>
        isOver(more) ? AFTER_END_MS : timeoutMs,
      );

    for (
      let answered = 0, pause = first ?? (await listen());
      ;
      answered++, pause = await listen()
    ) {
      text += `${this.#speaker.latest.text}\n`;
      this.#asked = pause.type === "prompt" ? pause.question : undefined;
      if (this.#asked && dialogue.answers.includes(this.#asked) && !isOver("")) {
        if (answered === MOST_ANSWERS)
          return unreadable("The program keeps asking a question. Does it take the answer?");
        this.#answer(this.#asked);
        continue;
      }
      const heard = this.#read(text, isOpening, answered > 0);
      if (pause.type === "exit") {
        const hasEnded = heard.reply.outcome !== undefined;
        const crash = crashIn(pause.exit, this.#speaker.latest.text, hasEnded);
        if (crash !== undefined) return crash;
        if (dialogue.quits && !hasEnded && !isOpening)
          return { ...heard, reply: { ...heard.reply, outcome: "lost" } };
      }
      if (pause.type === "flood" || (pause.type !== "prompt" && !heard.reply.outcome))
        return breakdown(this.#speaker, pause, timeoutMs);
      if (heard.wants === "again" && !heard.reply.outcome)
        return unreadable(
          "The program asks to play again, but neither won nor lost fits its output.",
        );
      return heard;
    }
  }

  #read(text: string, isOpening: boolean, hasAnswered: boolean): Reading {
    const dialogue = this.#dialogue;
    const isAtMove = this.#asked !== undefined && dialogue.move.includes(this.#asked);
    const mayBeNewGame = !isOpening && isAtMove && (dialogue.restarts || hasAnswered);
    const ends = isOpening && isAtMove ? [] : endIn(dialogue, text);
    const captures = capturesIn(dialogue, text);
    const finds = [
      ...(ends[0] && mayBeNewGame ? beforeNextGame(captures, ends[0]) : captures),
      ...(isOpening ? [] : refusalIn(dialogue, text)),
      ...ends,
    ];
    this.#speaker.latest.finds = finds;
    const reply = replyOf(finds, isOpening ? {} : dialogue.assume);

    // Where one pattern fits several prompts of a move, a refusal leaves it unclear which this is.
    const [start] = dialogue.move;
    const isAtStart = this.#asked === start && !(reply.isRefusal && start!.lines.length > 1);
    const isAtAgain = this.#asked !== undefined && dialogue.again.includes(this.#asked);
    const wants = isAtStart ? "move" : isAtMove ? "rest" : isAtAgain ? "again" : "nothing";
    // A terminal can deliver a line before its line feed, so look at earlier uses of this prompt
    // too.
    const { prompt } = this.#speaker.latest;
    const isWholeLine = this.transcript.some(
      (each) => each.prompt === prompt && /\n\s*$/.test(each.text),
    );
    const mayGoOn = isAtMove && !hasAnswered && isWholeLine;
    return { type: "reply", reply, wants, mayBeNewGame, mayGoOn };
  }
}

function orTooSlow(thrown: unknown): Unreadable {
  if (thrown instanceof SlowPattern) return unreadable(thrown.message);
  throw thrown;
}
