import type { Difference } from "../../base/difference.js";
import type { RuleGroup } from "../../core/capabilities/trials.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { compareAnswers } from "./compare.js";
import {
  comesIntoPlay,
  follow,
  type Line,
  type Oracle,
  partsOf,
  pathTo,
  requestFor,
} from "./oracle.js";
import type { Observation, Session, Subject } from "./subjects/subject.js";

const GAMES_KEPT = 256;
/** How many answers may be outstanding. Many more would fill the pipe and stall the program. */
const MOST_AHEAD = 128;
/** How many answers of each kind are waited for before any more is sent. */
const AWAITED = 4;

/** A line at whose end the subject departed from the rules. */
export interface Finding {
  readonly line: Line;
  readonly actual: Observation;
  /** Present where it answered, but wrongly. */
  readonly difference?: Difference;
}

/** A place in the subject's game to which it can be brought back. */
export interface Bookmark {
  readonly line: Line;
  readonly restore?: () => void;
}

/** Permits an examiner to send requests ahead of their answers, where the subject can queue them. */
export interface SendingAhead {
  /** Whether to stop waiting for the answers that are outstanding. */
  readonly isLate: () => boolean;
}

/** Plays lines in one session of a subject, and checks each answer against the rules. */
export class Examiner {
  /** How many requests were sent. */
  steps = 0;
  /** How many answers were judged, how many of those began a game, and how many refused a move. */
  readonly judged = { steps: 0, games: 0, refusals: new Map<string, number>() };
  /** The groups of rules that have not come into play yet. */
  untouched: readonly RuleGroup<GameTypes>[];
  /** The line of the latest request. */
  at: Line | undefined;
  hasSentAhead = false;

  readonly #oracle: Oracle;
  readonly #session: Session;
  readonly #ahead: SendingAhead | undefined;
  readonly #outstanding: { line: Line; answer: Observation | Promise<Observation> }[] = [];
  readonly #kindsAsked = new Map<string, number>();
  readonly #earlier: ReturnType<typeof partsOf>[] = [];
  #judgedAt: Line | undefined;

  constructor(oracle: Oracle, subject: Subject, ahead?: SendingAhead) {
    this.untouched = oracle.trials.groups ?? [];
    this.#oracle = oracle;
    this.#session = subject.open();
    this.#ahead = this.#session.canQueue ? ahead : undefined;
  }

  /**
   * Brings the subject to the end of a line: by one move where it can, or else from the start.
   * Where requests are sent ahead, a finding may be on a line that was visited before.
   */
  async visit(line: Line, from?: Bookmark): Promise<Finding | undefined> {
    if (from?.restore !== undefined) {
      from.restore();
      this.at = from.line;
    }
    for (const step of line.parent === this.at ? [line] : pathTo(line)) {
      this.#send(step);
      const judging = this.#judgeAllBut(this.#mayLeaveOutstanding(step) ? MOST_AHEAD : 0);
      const finding = judging instanceof Promise ? await judging : judging;
      if (finding !== undefined) return finding;
    }
    return undefined;
  }

  /** Plays a line from its start, even if the subject is already on the way there. */
  playAfresh(line: Line): Promise<Finding | undefined> {
    this.at = undefined;
    return this.visit(line);
  }

  /** Judges the answers that are outstanding. */
  async catchUp(): Promise<Finding | undefined> {
    return this.#judgeAllBut(0);
  }

  mark(): Bookmark {
    return { line: this.at!, restore: this.#session.bookmark?.() };
  }

  /** The latest games before the one that was judged last, the oldest first. */
  history(): Line[] {
    return this.#earlier.map(({ start, moves }) => follow(this.#oracle, start, moves)!);
  }

  /** Ends the subject's input. Whatever it then does wrong is blamed on the last line. */
  async finish(inAHurry: boolean): Promise<Finding | undefined> {
    if (this.#outstanding.length > 0) return undefined;
    const actual = await this.#session.finish?.(inAHurry);
    return actual && this.at && { line: this.at, actual };
  }

  /** Ends the subject, and gives the tail of its standard error. */
  async close(): Promise<string> {
    return (await this.#session.close?.()) ?? "";
  }

  #send(line: Line): void {
    this.steps++;
    this.at = line;
    this.hasSentAhead ||= this.#outstanding.length > 0;
    if (this.untouched.some((group) => comesIntoPlay(group, line))) {
      this.untouched = this.untouched.filter((group) => !comesIntoPlay(group, line));
    }
    this.#outstanding.push({ line, answer: this.#session.ask(requestFor(this.#oracle, line)) });
  }

  /** The next answer would push out one that the program forgot to flush, and so hide the fault. */
  #mayLeaveOutstanding(line: Line): boolean {
    if (this.#ahead === undefined) return false;
    const { rejected, type, outcome, outcomes } = line.expected;
    let kind = `${line.length === 0} ${rejected ?? outcome ?? outcomes?.[0] ?? type}`;
    for (const group of this.#oracle.trials.groups ?? [])
      if (comesIntoPlay(group, line)) kind += group.name;
    const asked = this.#kindsAsked.get(kind) ?? 0;
    this.#kindsAsked.set(kind, asked + 1);
    return asked >= AWAITED;
  }

  /** It gives no promise for a master in this process, whose every step would be slowed by one. */
  #judgeAllBut(most: number): Finding | undefined | Promise<Finding | undefined> {
    if (this.#outstanding.length <= most || (this.#outstanding.length > 1 && this.#ahead?.isLate()))
      return undefined;
    const { line, answer } = this.#outstanding.shift()!;
    return answer instanceof Promise
      ? answer.then((actual) => this.#judge(line, actual) ?? this.#judgeAllBut(most))
      : (this.#judge(line, answer) ?? this.#judgeAllBut(most));
  }

  #judge(line: Line, actual: Observation): Finding | undefined {
    this.#count(line);
    if (actual.type === "trouble") return { line, actual };
    const difference = compareAnswers(this.#oracle, line.expected, actual);
    return difference && { line, actual, difference };
  }

  #count(line: Line): void {
    const { judged } = this;
    const left = this.#judgedAt;
    const { rejected } = line.expected;
    this.#judgedAt = line;
    judged.steps++;
    if (rejected !== undefined)
      judged.refusals.set(rejected, (judged.refusals.get(rejected) ?? 0) + 1);
    if (line.parent !== undefined) return;
    judged.games++;
    if (left !== undefined && this.#earlier.push(partsOf(left)) > 2 * GAMES_KEPT)
      this.#earlier.splice(0, GAMES_KEPT);
  }
}

/** Runs `examine` on a fresh session of the subject, which is closed whatever happens. */
export async function withExaminer<Value>(
  oracle: Oracle,
  subject: Subject,
  examine: (examiner: Examiner) => Promise<Value>,
  ahead?: SendingAhead,
): Promise<{ value: Value; stderr: string }> {
  const examiner = new Examiner(oracle, subject, ahead);
  try {
    const value = await examine(examiner);
    return { value, stderr: await examiner.close() };
  } catch (thrown) {
    await examiner.close();
    throw thrown;
  }
}
