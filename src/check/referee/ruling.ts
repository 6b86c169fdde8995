// What one game shows: its faults, the rules that each may be laid at, and the rules that it tested.
import { fingerprint } from "../../base/json.js";
import { choices, range, uniqueBy } from "../../base/sequences.js";
import { SECRET } from "../../programs/dialogue/reading.js";
import { type Doubt, doubtAbout, restsOnAssumption } from "./doubts.js";
import { type Fit, mismatches, pathOf, type Turn } from "./fits.js";
import { orBasics, suspectsAt, testedIn } from "./groups.js";
import { fieldFor } from "./referee.js";
import type { Clash, RefereedGame } from "./refereed-game.js";
import { ENDING, FLAW, namesWinner, type Options } from "./rulebook.js";
import { fitsFor, secretOf } from "./search.js";
import { clashSentence, faultSentence, sayTurn } from "./sentences.js";

/** How many of the matches that fit are asked what went wrong. */
const WITNESSES = 30;

export interface Fault {
  /** What was wrong: a capture's name, the ending, a refusal, or a kind of breakdown. */
  readonly subject: string;
  /** For a wrong ending: the end that was missed, or else the one that was claimed. */
  readonly symptom?: string;
  /** The rules that may be broken, the likeliest first. */
  readonly suspects: readonly string[];
  /** Other subjects whose being wrong would explain it. */
  readonly rivals?: readonly string[];
  readonly turn: number;
  readonly message: string;
  /** The fewest replies that cannot all be true, each as a sentence. */
  readonly replies: readonly string[];
  /** Whether any of several replies may be the wrong one. */
  readonly isVague?: boolean;
  readonly doubt?: Doubt;
  /** Whether it rests on an assumed capture, and so perhaps on words that no pattern fits. */
  readonly isAssumed?: boolean;
}

export interface Ruling {
  readonly faults: readonly Fault[];
  readonly tested: readonly string[];
  /** The secret, if it came to light. */
  readonly secret?: Options;
}

/** A match's fit for each turn. */
type Path = readonly Fit[];

/** A fault, before it is laid at any rule. */
interface Account {
  readonly subject: string;
  readonly message: string;
  /** The turns that may be the wrong one, and all that it takes to show that. Both are in order. */
  readonly wrong: readonly number[];
  readonly evidence: readonly number[];
}

export function rulingOn(game: RefereedGame): Ruling {
  const { referee, turns, isGuessing } = game;
  const wrongIn = (path: Path): number =>
    path.filter((fit, index) => !mismatches(referee, fit, turns[index]!).next().done).length;
  const all = game.fits.slice(0, WITNESSES).map(pathOf);
  const paths = game.clashes.length > 0 ? all.toSorted((a, b) => wrongIn(a) - wrongIn(b)) : all;
  const secrets = uniqueBy(
    paths.map(([start]) => secretOf(referee, start!.deal)),
    fingerprint,
  );
  // A secret that is none may have caused all else.
  const flawed = game.clashes.find(({ flaw }) => flaw !== undefined);
  const isSettled =
    !flawed && (!isGuessing || (secrets.length === 1 && turns.at(-1)?.ending !== undefined));
  const witnesses = isSettled ? paths.slice(0, 1) : paths;

  const faults: Fault[] = [];
  const isAnswer = ({ subject }: Fault): boolean => fieldFor(referee, subject)?.isAnswer === true;
  for (const clash of flawed ? [flawed] : game.clashes) {
    // Once the program's position has parted from the rules', whatever follows may be due to that.
    const inherited = faults
      .filter((fault) => !isAnswer(fault) && (fault.turn > 0 || clash.subjects.includes(ENDING)))
      .flatMap(({ suspects }) => suspects);
    const found = accountsOf(game, clash, witnesses, isSettled).map((account) =>
      faultOf(game, clash, witnesses, account),
    );
    for (const fault of uniqueBy(found, ({ suspects }) => suspects.join()))
      faults.push({
        ...fault,
        subject: flawed ? FLAW : fault.subject,
        suspects: orBasics([...inherited, ...fault.suspects]),
        rivals: [...clash.rivals, ...(isSettled ? [] : [FLAW])],
      });
  }

  const parted = faults.find(
    (fault) => fault.turn > 0 && !isAnswer(fault) && !namesWinner(fault.subject),
  )?.turn;
  const wrong = [
    ...faults.map(({ subject }) => subject),
    ...game.clashes.flatMap(({ turn, subjects }) => (turn >= (parted ?? Infinity) ? subjects : [])),
  ];
  return {
    faults,
    tested: paths[0] ? testedIn(referee, turns, paths[0], wrong, parted) : [],
    secret: referee.isHidden && isSettled ? secrets[0] : undefined,
  };
}

function accountsOf(
  game: RefereedGame,
  { turn, subjects, flaw }: Clash,
  paths: readonly Path[],
  isSettled: boolean,
): Account[] {
  const { referee, turns, isGuessing } = game;
  if (flaw !== undefined) {
    const message = flaw.replace(/^(?=[a-z])/, "The ");
    return [{ subject: SECRET, message, wrong: [turn], evidence: [turn] }];
  }
  const [path] = paths;
  function wrongAt(index: number): string | undefined {
    const all = path ? [...mismatches(referee, path[index]!, turns[index]!)] : [];
    const wrong = all.filter((each) => subjects.includes(each));
    // A wrong position may be why the ending is wrong.
    return wrong.find((each) => each !== ENDING) ?? wrong[0];
  }
  const subject = (isSettled || subjects.length > 1 ? wrongAt(turn) : undefined) ?? subjects[0]!;

  function exactly(at: number, about: string, ...more: number[]): Account {
    const { changes, isAnswer } = fieldFor(referee, about) ?? {};
    const before = turns.slice(0, at).findLastIndex(({ shown }) => shown[about] !== undefined);
    const context = changes && !isAnswer && before !== -1 ? [before] : [];
    const message = faultSentence(referee, about, path![at]!, turns[at]!);
    return { subject: about, message, wrong: [at], evidence: [...context, at, ...more] };
  }

  // With the secret known at last, the replies that were wrong for it are known too.
  const inHindsight = range(isGuessing && isSettled ? turns.length : 0).flatMap((at) => {
    const about = wrongAt(at);
    return about === undefined ? [] : exactly(at, about, turns.length - 1);
  });
  // Each answer stands alone, but a position that has gone wrong stays so.
  const isPosition = (account: Account): boolean => !fieldFor(referee, account.subject)?.isAnswer;
  const first = inHindsight.find(isPosition);
  if (inHindsight.length > 0)
    return inHindsight.filter((account) => account === first || !isPosition(account));

  // A count, such as the lives that are left, may be the same whatever the secret is.
  const field = fieldFor(referee, subject);
  const isAgreed =
    field === undefined ||
    (typeof turns[turn]!.shown[subject] === "number" &&
      !field.isAnswer &&
      new Set(paths.map((each) => fingerprint(field.expected(each[turn]!)))).size === 1);
  if (path && (isSettled || isAgreed)) return [exactly(turn, subject)];
  const evidence = fewestClashing(game, turn);
  return [{ subject, message: clashSentence(referee, evidence.length), wrong: evidence, evidence }];
}

function faultOf(
  game: RefereedGame,
  clash: Clash,
  paths: readonly Path[],
  { subject, message, wrong, evidence }: Account,
): Fault {
  const { referee, turns } = game;
  const suspects = paths.flatMap((path) =>
    wrong.flatMap((turn) => suspectsAt(referee, turns, path, turn, subject)),
  );
  const outcomes = paths[0]?.[clash.turn]?.moments.at(-1)!.status.outcomes;
  return {
    subject,
    symptom: subject === ENDING ? fingerprint(outcomes ?? turns[clash.turn]!.ending) : undefined,
    suspects: orBasics(suspects),
    turn: evidence.at(-1)!,
    message,
    replies: Array.from(new Set(evidence), (turn) => sayTurn(referee, turns, turn)),
    isVague: wrong.length > 1,
    doubt: doubtAbout(game, subject, wrong.at(-1)!, suspects.length > 0),
    isAssumed: restsOnAssumption(game, clash.turn),
  };
}

/** The turns up to a clash that cannot all be true: a smallest set, or else one with none to spare. */
function fewestClashing({ referee, turns, search }: RefereedGame, last: number): number[] {
  const clash = (kept: readonly number[]): boolean => {
    const heeded = (turn: Turn, at: number): Turn =>
      kept.includes(at) ? turn : { ...turn, shown: {} };
    return (
      fitsFor(referee, [...turns.slice(0, last).map(heeded), turns[last]!], search)?.length === 0
    );
  };
  const few = [0, 1].flatMap((size) => [...choices(range(last), size)]).find(clash);
  const needed =
    few ??
    range(last).reduceRight((kept, spare) => {
      const rest = kept.filter((index) => index !== spare);
      return clash(rest) ? rest : kept;
    }, range(last));
  return [...needed, last];
}
