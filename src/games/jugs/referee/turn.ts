import { err, ok, type Result } from "turnwise";
import { count, quote } from "turnwise/base";
import { allOf } from "../../../base/result.js";
import { BASIC_RULE, type Fault, type ProgramReply, type Ruling } from "../../../core/referee.js";
import { type Jug, type PlayerMsg, pour } from "../puzzle.js";
import { isMet, type JugTerms, nameOf, RULE, type Task } from "./table.js";

const SETUP = { question: "Are the options' jugs and goal the program's own?", isAboutDeal: true };
const SPELLING = { question: "Do spelling.first and the move name the jugs as the program does?" };

export interface JugTurn extends Pick<ProgramReply, "outcome" | "isRefusal"> {
  readonly move?: PlayerMsg;
  /** As the rules have them after the move. */
  readonly jugs: readonly Jug[];
  readonly amounts?: readonly number[];
  readonly capacities?: readonly number[];
  readonly says: string;
}

export function ruleOf(jugs: readonly Jug[], { from, to }: PlayerMsg): string {
  if (Math.min(from, to) < 0) return RULE.negativeIndex;
  if (Math.max(from, to) >= jugs.length) return RULE.noSuchJug;
  return from === to ? RULE.sameJug : BASIC_RULE;
}

export function readTurn(
  terms: JugTerms,
  before: readonly Jug[],
  turn: number,
  move: PlayerMsg | undefined,
  reply: ProgramReply,
): Result<JugTurn, string> {
  const { outcome, isRefusal } = reply;
  const shown = allOf({
    amounts: readNumbers(reply, "amounts", before.length),
    capacities: readNumbers(reply, "capacities", before.length),
  });
  if (!shown.ok) return shown;
  const { amounts } = shown.value;
  if (move && terms.captured.has("amounts") && !(amounts || outcome || isRefusal))
    return err("No pattern finds the amounts, a refusal or an end in the reply.");

  const poured = move && pour(before, move);
  const facts = [
    isRefusal ? "refused" : [],
    amounts ? `the jugs hold ${amounts.join(", ")}` : [],
    outcome ? `the game is ${outcome}` : [],
  ].flat();
  const when = move
    ? `Pour ${turn}, from ${nameOf(terms, move.from)} to ${nameOf(terms, move.to)}`
    : "At the start";
  const says = `${when}: ${facts.join("; ") || "the game goes on"}.`;
  return ok({
    ...shown.value,
    move,
    jugs: poured?.ok ? poured.value : before,
    outcome,
    isRefusal,
    says,
  });
}

/** The last number for each jug, be they in one capture or in one each. */
function readNumbers(
  { captures }: ProgramReply,
  name: string,
  jugs: number,
): Result<number[] | undefined, string> {
  const text = captures[name]?.join(" ");
  if (text === undefined) return ok(undefined);
  const numbers = text.match(/(?<!\d)-?\d+(\.\d+)?/g) ?? [];
  if (numbers.length > 0 && numbers.length % jugs === 0)
    return ok(numbers.slice(-jugs).map(Number));
  return err(
    `${name} captured ${quote(text)}, which is not a number for each of ${count(jugs, "jug")}.`,
  );
}

export function judge({ goal }: Task, turns: readonly JugTurn[]): Ruling {
  const tested: string[] = [];
  /** The rules of the moves since the jugs were last seen. */
  let unseen: string[] = [];
  for (const [turn, now] of turns.entries()) {
    const { move, jugs, amounts, outcome, says } = now;
    const isWon = isMet({ jugs, goal });
    unseen.push(move ? ruleOf(jugs, move) : isWon ? RULE.solvedStart : BASIC_RULE);
    const fault = faultAt(now, turns[turn - 1], isWon);
    if (fault !== undefined) {
      const rule = unseen.find((each) => each !== BASIC_RULE) ?? BASIC_RULE;
      const unless = rule === BASIC_RULE ? [] : [BASIC_RULE];
      const before = turns.slice(0, turn).findLast((each) => each.amounts)?.says;
      return {
        faults: [{ ...fault, rule, unless, turn, replies: [before ?? [], says].flat() }],
        tested,
      };
    }
    if (outcome === undefined && (amounts === undefined || move === undefined)) continue;
    tested.push(...unseen);
    unseen = [];
  }
  // Pours among empty jugs would come out right under any rules at all.
  const hasFlowed = turns.some(({ jugs }) =>
    jugs.some(({ amount }, jug) => amount !== turns[0]!.jugs[jug]!.amount),
  );
  return { faults: [], tested: tested.filter((rule) => hasFlowed || rule === RULE.solvedStart) };
}

function faultAt(
  { move, jugs, amounts, capacities, outcome, isRefusal }: JugTurn,
  before: JugTurn | undefined,
  isWon: boolean,
): Pick<Fault, "message" | "doubt" | "isOverdue"> | undefined {
  const held = ({ amount }: Jug): number => amount;
  const right = jugs.map(held).join(", ");
  const sizes = jugs.map(({ capacity }) => capacity).join(", ");
  const doubt = move ? undefined : SETUP;
  if (capacities && capacities.join(", ") !== sizes)
    return { message: `The capacities should be ${sizes}, not ${capacities.join(", ")}.`, doubt };
  // A pour that moves no water may be refused or accepted: nothing comes of it either way.
  if (isRefusal && before && before.jugs.map(held).join(", ") !== right)
    return { message: "That pour is legal, but is refused.", doubt: SPELLING };
  if (amounts && amounts.join(", ") !== right)
    return { message: `The jugs should hold ${right}, not ${amounts.join(", ")}.`, doubt };
  if (isWon && outcome !== "won") {
    const message = `With ${right} in the jugs the goal is met, but the game is not won.`;
    return { message, isOverdue: outcome === undefined };
  }
  if (!isWon && outcome !== undefined)
    return { message: `The game is ${outcome} with ${right} in the jugs, but should go on.` };
  return undefined;
}
