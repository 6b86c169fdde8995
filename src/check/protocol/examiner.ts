import type { Difference } from "../../base/difference.js";
import type { RuleGroup, Script } from "../../core/trials.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { compareAnswers } from "./compare.js";
import { comesIntoPlay, type Line, type Oracle, pathTo, scriptOf } from "./oracle.js";
import type { Observation, Session, Subject } from "./subject.js";

const GAMES_KEPT = 256;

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

/** Plays lines in one session of a subject, and checks each answer against the rules. */
export class Examiner {
  games = 0;
  steps = 0;
  /** The groups of rules that have not come into play yet. */
  untouched: readonly RuleGroup<GameTypes>[];
  /**
   * The latest games before the present one, the oldest first. They are scripts because lines would
   * keep every state in memory.
   */
  readonly history: Script[] = [];
  at: Line | undefined;

  readonly #oracle: Oracle;
  readonly #session: Session;

  constructor(oracle: Oracle, subject: Subject) {
    this.untouched = oracle.trials.groups ?? [];
    this.#oracle = oracle;
    this.#session = subject.open(oracle.game.name);
  }

  /** Brings the subject to the end of a line: by one move where it can, or else from the start. */
  async visit(line: Line, from?: Bookmark): Promise<Finding | undefined> {
    if (from?.restore !== undefined) {
      from.restore();
      this.at = from.line;
    }
    for (const step of line.parent === this.at ? [line] : pathTo(line)) {
      const answer = this.#ask(step);
      const actual = answer instanceof Promise ? await answer : answer;
      if (actual.type === "trouble") return { line: step, actual };
      const difference = compareAnswers(this.#oracle.trials, step.expected, actual);
      if (difference !== undefined) return { line: step, actual, difference };
    }
    return undefined;
  }

  mark(): Bookmark {
    return { line: this.at!, restore: this.#session.bookmark?.() };
  }

  /** Ends the subject's input. Whatever it then does wrong is blamed on the last line. */
  async finish(inAHurry: boolean): Promise<Finding | undefined> {
    const actual = await this.#session.finish?.(inAHurry);
    return actual && this.at && { line: this.at, actual };
  }

  /** Ends the subject, and gives the tail of its standard error. */
  async close(): Promise<string> {
    return (await this.#session.close?.()) ?? "";
  }

  #ask(line: Line): Observation | Promise<Observation> {
    this.steps++;
    if (this.untouched.some((group) => comesIntoPlay(group, line))) {
      this.untouched = this.untouched.filter((group) => !comesIntoPlay(group, line));
    }
    const left = this.at;
    this.at = line;
    if (line.parent !== undefined) return this.#session.move(line.move);
    this.games++;
    if (left !== undefined && this.history.push(scriptOf(left)) > 2 * GAMES_KEPT)
      this.history.splice(0, GAMES_KEPT);
    return this.#session.start(line.match.header.setup);
  }
}

/** Runs `examine` on a fresh session of the subject, which is closed whatever happens. */
export async function withExaminer<Value>(
  oracle: Oracle,
  subject: Subject,
  examine: (examiner: Examiner) => Promise<Value>,
): Promise<{ value: Value; stderr: string }> {
  const examiner = new Examiner(oracle, subject);
  try {
    const value = await examine(examiner);
    return { value, stderr: await examiner.close() };
  } catch (thrown) {
    await examiner.close();
    throw thrown;
  }
}
