import { err, ok, type Random, type Result, seededRandom } from "turnwise";
import { count } from "turnwise/base";
import {
  BASIC_RULE,
  numberedWords,
  type Objection,
  type Referee,
  type Refereeing,
  type Scenario,
  type Words,
} from "../../../core/referee.js";
import { deal, DEFAULT_PUZZLE } from "../options.js";
import type { PlayerMsg } from "../puzzle.js";
import { type JugTerms, nameOf, options, RULE, spelling, type Task } from "./table.js";
import { drawTask, nextPour, type Tactic, TACTICS } from "./tactics.js";
import { judge, readTurn, ruleOf, type JugTurn } from "./turn.js";

export const refereeing: Refereeing<PlayerMsg> = {
  options,
  spelling,
  captures: ["amounts", "capacities"],
  appoint,
};

function appoint(terms: JugTerms): Result<Referee<PlayerMsg>, Objection> {
  const { jugs, goal, malformed } = terms.options;
  const given: Task = { jugs: jugs ?? DEFAULT_PUZZLE.jugs, goal: goal ?? DEFAULT_PUZZLE.goal };
  const objection = objectionTo(terms, given);
  if (objection !== undefined) return err(objection);

  const tells = (...names: string[]): boolean => names.some((name) => terms.used.has(name));
  const isDrawn =
    (jugs ?? goal) === undefined &&
    tells("capacities", "capacity1") &&
    tells("amounts", "amount1") &&
    tells("goal");
  const optional = malformed === undefined;
  const rules = [
    { name: RULE.sameJug, summary: "a pour from a jug into itself changes nothing", optional },
    { name: RULE.noSuchJug, summary: "a pour with a jug past the last changes nothing", optional },
    terms.spelling.names
      ? []
      : {
          name: RULE.negativeIndex,
          summary: "a pour with a jug before the first changes nothing",
          optional,
        },
    isDrawn
      ? { name: RULE.solvedStart, summary: "a goal that is met at the start wins", optional: true }
      : [],
  ].flat();
  const names = [BASIC_RULE, ...rules.map(({ name }) => name)];

  function taskFor({ rule }: Tactic, random: Random): Task {
    if (!isDrawn) return given;
    const task = drawTask(rule === RULE.solvedStart, random);
    // A program that is not told which jug takes the amount in any.
    return tells("jug") ? task : { ...task, goal: { amount: task.goal.amount } };
  }
  return ok({
    rules,
    moveWords: ["from", "to"],
    leftOut: [
      terms.captured.has("amounts") ? [] : "The amounts on the screen: no pattern captures them.",
      isDrawn ? [] : "Other puzzles: the dialogue gives the program no choice of them.",
    ].flat(),
    plans: TACTICS.filter(({ rule }) => names.includes(rule)).map((tactic) => ({
      rule: tactic.rule,
      deal: (random) => roundAt(terms, taskFor(tactic, random), tactic, random),
    })),
  });
}

function objectionTo(
  { spelling: { names } }: JugTerms,
  { jugs, goal }: Task,
): Objection | undefined {
  const each = `for each of the ${count(jugs.length, "jug")}`;
  const plain = Array.isArray(goal) ? { jug: 0, amount: 0 } : { ...goal, jug: goal.jug ?? 0 };
  const dealt = deal({ jugs, goal: plain }, seededRandom(0));
  if (!dealt.ok) return { key: "options", message: dealt.error.message };
  if (Array.isArray(goal) && goal.length !== jugs.length)
    return { key: "options", message: `A goal that is a list must have an amount ${each}.` };
  if (names !== undefined && names.length !== jugs.length)
    return { key: "spelling", message: `names must have a name ${each}.` };
  return undefined;
}

function roundAt(
  terms: JugTerms,
  task: Task,
  tactic: Tactic,
  random: Random,
): Scenario<PlayerMsg, JugTurn> {
  return {
    options: { ...terms.options, ...task },
    isBlind: false,
    words: wordsFor(terms, task),
    next: (turns) => nextPour(task, tactic, turns, random),
    spell: ({ from, to }) => ({ from: nameOf(terms, from), to: nameOf(terms, to) }),
    ruleOf: (_, move) => ruleOf(task.jugs, move),
    read: (turns, move, reply) =>
      readTurn(terms, turns.at(-1)?.jugs ?? task.jugs, turns.length, move, reply),
    judge: (turns) => judge(task, turns),
  };
}

function wordsFor(terms: JugTerms, { jugs, goal }: Task): Words {
  const { separator } = terms.spelling;
  const capacities = jugs.map(({ capacity }) => capacity);
  const amounts = jugs.map(({ amount }) => amount);
  return {
    count: String(jugs.length),
    capacities: capacities.join(separator),
    amounts: amounts.join(separator),
    goal: Array.isArray(goal) ? goal.join(separator) : String(goal.amount),
    ...(!Array.isArray(goal) && goal.jug !== undefined && { jug: nameOf(terms, goal.jug) }),
    ...numberedWords("capacity", capacities),
    ...numberedWords("amount", amounts),
  };
}
