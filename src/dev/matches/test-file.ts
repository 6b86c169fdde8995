import { basename } from "node:path";
import { canonicalJson, fingerprint, readableJson } from "../../base/json.js";
import { ok, orThrow } from "../../base/result.js";
import { take } from "../../base/sequences.js";
import { countdown } from "../../core/agents/player.js";
import type { Game } from "../../core/game.js";
import {
  latestEntry,
  LOCAL_ID,
  type Match,
  openMatch,
  startMatch,
  statusOf,
} from "../../core/match/match.js";
import type { Seat } from "../../core/vocabulary.js";
import { givenSetup } from "../../laws/given.js";
import type { LoadedRules } from "../editions/editions.js";
import { applyAgain } from "./replay.js";

/** How long to look for a seed that gives a move the luck that it had. A shuffle's is never found. */
const SEARCH_MS = 1000;

/** A move to test, and all that came before it. */
interface Case {
  readonly past: readonly Match[];
  readonly seat: Seat;
  readonly move: unknown;
  /** What it caused in the match, if it was made there. */
  readonly events?: readonly unknown[];
}

/**
 * A given/when/then test of the move that led to the last of these versions. Where no move did, it is
 * of the first that is listed there. It is to stand beside the game's module.
 */
export function testOf(
  { game, module, isCommonJs }: LoadedRules,
  options: unknown,
  versions: readonly Match[],
): string {
  const tested = caseOf(game, asInTest(game, versions));
  if (tested === undefined) throw new RangeError("No move led here, and none is listed.");
  const { past, seat, move } = tested;
  const { setup, seats } = past[0]!.header;
  const earlier = eventsTo(game, past);

  const position = givenSetup(game, { setup, seats }, ...earlier);
  const wanted = tested.events && canonicalJson(ok(tested.events));
  const lucky = firstSeed(
    (seed) => !wanted || canonicalJson(position.when(move, { seat, seed })) === wanted,
  );
  const seed = lucky ?? 0;
  const by = { ...(seats > 1 && { seat }), ...(seed > 0 && { seed }) };

  const usual = startMatch(game, options, { seed: 0 });
  const isUsual = usual.ok && canonicalJson(usual.value.header.setup) === canonicalJson(setup);
  const [given, start] = isUsual ? ["given", options] : ["givenSetup", { seats, setup }];
  const when = call("position.when", [move, ...(Object.keys(by).length > 0 ? [by] : [])].map(code));
  const file = JSON.stringify(`./${basename(module).replace(/\.([cm]?)ts$/, ".$1js")}`);
  return [
    'import { test } from "node:test";',
    `import { ${given}, shouldSucceedWith } from "turnwise/check";`,
    isCommonJs ? `const game = require(${file});` : `import game from ${file};`,
    "",
    `test("move ${past.length} of a match of ${game.name}", () => {`,
    `  const position = ${call(given, ["game", code(start), ...earlier.map(code)])};`,
    ...(lucky === undefined ? ["  // No seed was found that draws what the match drew here."] : []),
    `  const result = ${when};`,
    `  ${call("shouldSucceedWith", ["result", ...orThrow(position.when(move, { seat, seed })).map(code)])};`,
    "});\n",
  ].join("\n");
}

function firstSeed(fits: (seed: number) => boolean): number | undefined {
  const timeLeft = countdown(SEARCH_MS);
  for (let seed = 0; timeLeft() > 0; seed++) if (fits(seed)) return seed;
  return undefined;
}

/** The same match under the id that a test's has, since events can hold that id. */
function asInTest(game: Game, [first, ...rest]: readonly Match[]): Match[] {
  const versions = [openMatch(game, { ...first!.header, id: LOCAL_ID })];
  for (const match of rest)
    versions.push(orThrow(applyAgain(game, versions.at(-1)!, latestEntry(match)!)));
  return versions;
}

function caseOf(game: Game, versions: readonly Match[]): Case | undefined {
  const last = versions.at(-1)!;
  if (last.entry?.type === "move") return { ...last.entry, past: versions.slice(0, -1) };
  const seat = statusOf(game, last).toMove?.[0];
  if (seat === undefined) return undefined;
  const [move] = take(game.moves(game.view(last.state, seat), seat), 1);
  return move === undefined ? undefined : { past: versions, seat, move };
}

/** The events that stand. Where each is a whole state, as in a step game, the last is enough. */
function eventsTo(game: Game, versions: readonly Match[]): readonly unknown[] {
  const byMove: (readonly unknown[])[] = [[]];
  for (const match of versions.slice(1)) {
    const entry = latestEntry(match)!;
    const moves = match.moveCount ?? 0;
    if (entry.type === "undo") byMove.length = moves + 1;
    else byMove[moves] = [...(byMove[moves] ?? []), ...(entry.events ?? [])];
  }
  const events = byMove.flat();
  const isWholeState = fingerprint(events.at(-1)) === fingerprint(versions.at(-1)!.state);
  return isWholeState ? events.slice(-1) : events;
}

function code(value: unknown): string {
  // In JSON, only a key stands in quotes before a colon, since a quote within a text is escaped.
  return readableJson(value, 90).replace(/(?<=^|[{\s])"(?!__proto__)([A-Za-z_]\w*)":/gm, "$1:");
}

function call(name: string, values: readonly string[]): string {
  const inline = `${name}(${values.join(", ")})`;
  if (inline.length <= 80 && !inline.includes("\n")) return inline;
  return `${name}(\n${values.map((value) => `${value.replace(/^/gm, "    ")},\n`).join("")}  )`;
}
