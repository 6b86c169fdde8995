import type { Exit } from "../pty/terminal-program.js";
import { fill, namesIn, withoutMissing, type Words } from "../template.js";
import type { Trouble } from "../trouble.js";
import { breakdown, type Unreadable, unreadable } from "./breakdown.js";
import { violentEnd } from "./crash.js";
import type { Dialogue } from "./dialogue.js";
import { matchesOf, SlowPattern } from "./pattern.js";
import {
  beforeNextGame,
  capturesIn,
  ENDINGS,
  findsUnder,
  type ProgramReply,
  replyOf,
} from "./reading.js";
import type { DialogueQuestion } from "./schema.js";
import type { Exchange, Pause, Speaker } from "./speaker.js";

const MOST_ANSWERS = 30;

export interface Reading {
  readonly type: "reply";
  readonly reply: ProgramReply;
  /** The lines that were typed for the move. */
  readonly typed: readonly string[];
  /** What the program now wants: a move, some unknown part of one, to play again, or nothing. */
  readonly wants: "move" | "part" | "again" | "nothing";
  /** Whether a new game may have begun. If so, a prompt does not prove that the old one goes on. */
  readonly mayBeNewGame: boolean;
  readonly exit?: Exit;
}

export type ReadResult = Reading | Trouble | Unreadable;

/** One line of a move, and the prompt that asks for it. */
interface Part {
  readonly question: DialogueQuestion;
  readonly line: string;
}

/** One run of a program, led by a dialogue: moves go in, and replies come out. */
export class Conversation {
  readonly #speaker: Speaker;
  readonly #dialogue: Dialogue;
  readonly #words: Words;
  /** Those that a move's lines can use. An option must not stand in for a part that the move lacks. */
  readonly #besideMove: Words;
  readonly #timeoutMs: number;
  readonly #parts: readonly Part[];
  readonly #timesAsked = new Map<DialogueQuestion, number>();
  #asked: DialogueQuestion | undefined;
  /** The lines that the next move begins with. After a refusal they may not be all of it. */
  #due: readonly Part[] = [];
  /** Whether it has read several lines under one prompt, which therefore always begins a move. */
  #readsOn = false;
  #typed: string[] = [];

  constructor(
    speaker: Speaker,
    dialogue: Dialogue,
    words: Words,
    moveNames: readonly string[],
    timeoutMs: number,
  ) {
    this.#speaker = speaker;
    this.#dialogue = dialogue;
    this.#words = words;
    this.#besideMove = Object.fromEntries(
      Object.entries(words).filter(([name]) => !moveNames.includes(name)),
    );
    this.#timeoutMs = timeoutMs;
    this.#parts = dialogue.move.flatMap(partsOf);
  }

  get transcript(): readonly Exchange[] {
    return this.#speaker.transcript;
  }

  /** Whether the next move takes several lines. */
  get isInParts(): boolean {
    return this.#due.length > 1;
  }

  /** Whether the prompt is repeated for each line of a move, so that it may be asking for any of them. */
  get isPromptShared(): boolean {
    return this.#due[0] !== undefined && this.#isShared(this.#due[0].question);
  }

  /** The names in braces that are asked for now, and those that the program will not ask for again. */
  get names(): { readonly asked: readonly string[]; readonly kept: readonly string[] } {
    const due = namesInParts(this.#due);
    const kept = namesInParts(this.#parts).filter((name) => !due.includes(name));
    return { asked: namesInParts(this.#due.slice(0, 1)), kept };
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

  /** Types the first line of a move alone. */
  async begin(move: Words): Promise<void> {
    await this.#typeFirst(move).catch(orTooSlow);
  }

  async #play(move: Words): Promise<ReadResult> {
    this.#typed = [];
    for (;;) {
      const pause = await this.#typeFirst(move);
      if (pause !== undefined) return this.#hear(false, this.#timeoutMs, pause);
    }
  }

  /** Types the line that is due, and gives the pause after it, unless another line is then due. */
  async #typeFirst(move: Words): Promise<Pause | undefined> {
    const [part, ...later] = this.#due;
    const words = { ...this.#besideMove, ...move };
    // A move may lack a part, as "fill" has no second jug.
    const rest = later.filter(({ line }) => !lacksAll(namesIn(line), words));
    const isOtherKind = this.#typed.length === 0 && lacksAll(namesInParts(this.#parts), move);
    const alone = isOtherKind ? oneWordOf(move) : undefined;
    this.#typed.push(alone ?? fill(withoutMissing(part!.line, words), words));
    this.#speaker.type(this.#typed.at(-1)!);
    const pause = await this.#listen(false, this.#timeoutMs, "", rest);
    const { text } = this.#speaker.latest;
    if (rest.length === 0 || this.#isRefusal(text)) return pause;

    const isSilent = pause.type === "read" && text.trim() === "";
    const asked = pause.type === "prompt" && !this.#readsOn ? pause.question : undefined;
    // A move may skip prompts, as "fill" skips the one for a second jug.
    const next = isSilent ? 0 : rest.findIndex(({ question }) => question === asked);
    if (next === -1) return pause;
    this.#readsOn ||= isSilent && rest[0]!.question === part!.question && this.#parts.length > 1;
    this.#due = rest.slice(next);
    return undefined;
  }

  async #listen(
    isOpening: boolean,
    timeoutMs: number,
    before: string,
    due: readonly Part[] = [],
  ): Promise<Pause> {
    const { again, answers, retry, move } = this.#dialogue;
    const questions = [
      ...due.map(({ question }) => question),
      ...(isOpening ? [] : again),
      ...answers,
      ...(isOpening ? [] : retry),
      ...move,
    ];
    const pause = await this.#speaker.listen(questions, timeoutMs, (text) => {
      if (!isOpening && this.#isOver(before + text)) return "end";
      if (questions.some((each) => this.#isBuried(each))) return "read";
      if (isOpening) return undefined;
      return text.trim() === "" || this.#isRefusal(text) ? "read" : undefined;
    });
    const question = pause.type === "read" && questions.find((each) => this.#isBuried(each));
    if (!question) return pause;
    this.#speaker.latest.prompt = question.prompt.source;
    return { type: "prompt", question };
  }

  /** Whether a prompt is followed by nothing but the rest of its line, or by the position. */
  #isBuried({ prompt }: DialogueQuestion): boolean {
    const { text } = this.#speaker.latest;
    const last = matchesOf(prompt, text).at(-1);
    if (last === undefined || this.#isOver(text) || !/\n\s*$/.test(text)) return false;
    const below = text.slice(last.index + last.text.length).replace(/.*/, "");
    return below.trim() === "" || capturesIn(this.#dialogue, below).length > 0;
  }

  /** Whether the game has ended, and no question of the dialogue is to follow. */
  #isOver(text: string): boolean {
    const dialogue = this.#dialogue;
    return dialogue.again.length === 0 && findsUnder(ENDINGS, dialogue, text).length > 0;
  }

  #isRefusal(text: string): boolean {
    return findsUnder(["refused"], this.#dialogue, text).length > 0;
  }

  #answer(question: DialogueQuestion): void {
    const times = this.#timesAsked.get(question) ?? 0;
    this.#timesAsked.set(question, times + 1);
    this.#speaker.type(fill(question.lines[times] ?? question.lines.at(-1)!, this.#words));
  }

  async #hear(isOpening: boolean, timeoutMs: number, first?: Pause): Promise<ReadResult> {
    let pause = first ?? (await this.#listen(isOpening, timeoutMs, ""));
    let text = `${this.#speaker.latest.text}\n`;
    let answered = 0;
    // An opening never ends the game here, since instructions may contain the words of a win.
    const isAnswered = (question: DialogueQuestion): boolean =>
      this.#dialogue.answers.includes(question) && (isOpening || !this.#isOver(text));
    while (pause.type === "prompt" && isAnswered(pause.question)) {
      if (answered++ === MOST_ANSWERS)
        return unreadable("The program keeps asking a question. Does it take the answer?");
      this.#answer(pause.question);
      pause = await this.#listen(isOpening, timeoutMs, text);
      text += `${this.#speaker.latest.text}\n`;
    }

    this.#asked = pause.type === "prompt" ? pause.question : undefined;
    const heard = await this.#read(text, pause, isOpening, answered > 0);
    const hasEnded = heard.reply.endings.length > 0;
    if (pause.type === "exit")
      return violentEnd(pause.exit, this.#speaker.latest.text) ?? { ...heard, exit: pause.exit };
    if (heard.wants === "again" && !hasEnded)
      return unreadable(
        "The program asks to play again, but neither won nor lost fits its output.",
      );
    if (pause.type === "prompt" || heard.wants === "move" || (hasEnded && pause.type !== "flood"))
      return heard;
    return breakdown(this.#speaker, pause, timeoutMs);
  }

  async #read(
    text: string,
    pause: Pause,
    isOpening: boolean,
    hasAnswered: boolean,
  ): Promise<Reading> {
    const [dialogue, asked] = [this.#dialogue, this.#asked];
    const isAmong = (questions: readonly DialogueQuestion[]): boolean => questions.includes(asked!);
    const isAtMove = isAmong(dialogue.move);
    const mayBeNewGame = !isOpening && isAtMove && (dialogue.restarts || hasAnswered);
    const ends = isOpening && isAtMove ? [] : findsUnder(ENDINGS, dialogue, text);
    const captures = capturesIn(dialogue, (await this.#speaker.display()) ?? text);
    const finds = [
      ...(ends[0] && mayBeNewGame ? beforeNextGame(captures, ends[0]) : captures),
      ...(isOpening ? [] : findsUnder(["refused"], dialogue, text)),
      ...ends,
    ];
    this.#speaker.latest.finds = finds;
    const found = replyOf(finds, isOpening || isAmong(dialogue.retry) ? {} : dialogue.assume);
    const reply = { ...found, isRefusal: found.isRefusal || isAmong(dialogue.retry) };

    const isUnprompted =
      pause.type === "read" && !isOpening && !ends[0] && (reply.isRefusal || text.trim() === "");
    if (isUnprompted) this.#due = this.#readsOn ? this.#parts : this.#due;
    else this.#due = this.#dueAt(asked, reply.isRefusal);
    const other = isAmong(dialogue.again) ? "again" : isAtMove ? "part" : "nothing";
    const wants = this.#due.length > 0 ? "move" : other;
    return { type: "reply", reply, typed: this.#typed, wants, mayBeNewGame };
  }

  /** The lines to type from a prompt on. There are none where it is unclear which it asks for. */
  #dueAt(question: DialogueQuestion | undefined, isRefusal: boolean): Part[] {
    const parts = this.#parts;
    if (question !== undefined && this.#dialogue.retry.includes(question)) {
      const last = parts.findIndex(({ line }) => line === question.lines.at(-1));
      return [...partsOf(question), ...(last === -1 ? [] : parts.slice(last + 1))];
    }
    const first = parts.findIndex((part) => part.question === question);
    const isUnclear = first === -1 || (isRefusal && this.#isShared(question!));
    return isUnclear ? [] : parts.slice(first);
  }

  #isShared({ lines }: DialogueQuestion): boolean {
    return lines.length > 1 && !this.#readsOn;
  }
}

function partsOf(question: DialogueQuestion): Part[] {
  return question.lines.map((line) => ({ question, line }));
}

function namesInParts(parts: readonly Part[]): string[] {
  return parts.flatMap(({ line }) => namesIn(line));
}

function orTooSlow(thrown: unknown): Unreadable {
  if (thrown instanceof SlowPattern) return unreadable(thrown.message);
  throw thrown;
}

function lacksAll(names: readonly string[], words: Words): boolean {
  return names.length > 0 && names.every((name) => !Object.hasOwn(words, name));
}

/** The word for a move that is no more than that, such as "pass" or `{ type: "pass" }`. */
function oneWordOf({ move, ...parts }: Words): string | undefined {
  const [only = move, other] = Object.values(parts);
  return other === undefined ? only : undefined;
}
