import { Command, CommanderError } from "commander";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { attempt } from "../../src/base/result.js";
import { fits } from "../../src/base/schema/fit.js";
import { strayField } from "../../src/base/schema/stray-field.js";
import { parseValue } from "../../src/base/schema/typed-value.js";
import { addFlagsFor, launchOf, withGameOptions } from "../../src/cli/game-flags.js";
import { botFor, isBotName } from "../../src/cli/players/kinds.js";
import { programFor } from "../../src/cli/players/who.js";
import { bank, eloBounds, namedPlayers, seating, seconds } from "../../src/cli/values.js";
import { readOptions, shapeOf } from "../../src/core/options.js";
import { ticTacToe } from "../../src/games/tic-tac-toe/game.js";
import { seededRandom, startMatch } from "../../src/index.js";
import { effort } from "../support/effort.js";
import { expectClear, forAll, pieces } from "./fuzzing.js";

const numRuns = effort(100, 2000);
const few = (...among) =>
  fc
    .oneof(
      { arbitrary: fc.array(fc.constantFrom(...among), { maxLength: 4 }), weight: 4 },
      pieces(...among).map((text) => [text]),
    )
    .map((all) => all.join(""));

const NUMBERS = ["0", "1", "25", "9".repeat(400), ".", "-", "e9", "Infinity", "0x", " "];
const isSeconds = (value) => value > 0 && value <= 86_400;

test.each([
  ["--move-time", seconds, [], isSeconds],
  ["--bank", bank, ["+", "5+"], (clock) => isSeconds(clock.seconds) && clock.increment <= 86_400],
  ["--sprt", eloBounds, [",", "0,"], (elos) => elos.every(Number.isFinite) && elos[0] < elos[1]],
  [
    "--seat",
    seating,
    ["=", "1=", "me", "\n"],
    (seats) => /^\d+,./s.test(String(Object.entries(seats))),
  ],
  [
    "--player",
    namedPlayers,
    ["=", "a", "run:", "\n", "\u001b"],
    ([[name, who]]) => /^\P{Cc}+$/u.test(name) && who !== "",
  ],
])("%s gives a value that can be used, or says what it must be", (_, parse, more, isUsable) => {
  forAll(few(...NUMBERS, ...more), (text) => {
    const parsed = attempt(() => parse(text));
    if (!parsed.ok) return expectClear(parsed.error);
    return expect(parsed.value).toSatisfy(isUsable);
  });
});

test("WHO is a bot that moves, a command, or a clear error", async () => {
  const view = ticTacToe.view(startMatch(ticTacToe, {}).value.state, 0);
  const around = { game: { game: "tic-tac-toe" }, flags: {}, secrets: [] };
  const who = fc.tuple(
    fc.constantFrom("", "mcts", "mcts:", "bfs:", "random", "constructor", "run:", "run:python3 "),
    few(...NUMBERS, "s", "ms", ":", "'", '"', "\\", "$'", "\\u{", "a.py", "/", ".ts"),
  );
  async function read(text) {
    // The command is only read, and never run.
    if (!isBotName(text)) return /./s.test(programFor(text, around).command[0]);
    const bot = await botFor(ticTacToe, text, 2);
    return view.board.includes(bot.choose(view, 0, seededRandom(0), () => 0));
  }
  async function check(parts) {
    const isUsable = await read(parts.join("")).catch(({ message }) => {
      // A file that is missing is no accident.
      expectClear(message.replace(/^Cannot read (?!properties)/, ""));
      return true;
    });
    expect(isUsable).toBe(true);
  }
  await fc.assert(fc.asyncProperty(who, check), { numRuns });
});

// Names that clash with each other as flags, with the command's own, or with what every object has.
const name = fc.constantFrom(
  ..."a b aB a_b a-b a__b class_ noA no no_a A help options constructor toString 1st é".split(" "),
);
const both = (schema, value) => ({ schema, value });
const objectOf = (field) =>
  fc
    .uniqueArray(fc.tuple(name, field), { selector: ([key]) => key, maxLength: 4 })
    .map((fields) => {
      const of = (part) => Object.fromEntries(fields.map(([key, each]) => [key, each[part]]));
      return both(z.object(of("schema")), of("value"));
    });

let ids = 0;
const tree = z.object({
  get branches() {
    return z.array(tree);
  },
});

/** A schema, with a value that it accepts. */
const { field } = fc.letrec((tie) => ({
  field: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      both(z.int().min(1), 3),
      both(z.number(), -0.5),
      both(z.string(), "12"),
      both(z.boolean(), true),
      both(z.enum(["x", "1"]), "1"),
      both(z.literal([0, null]), null),
      both(z.unknown(), [1]),
      both(tree, { branches: [{ branches: [] }] }),
    ),
    objectOf(tie("field")),
    fc.tuple(tie("field"), tie("field"), fc.nat(9)).map(([{ schema, value }, other, way]) =>
      [
        () => both(schema.nullable(), value),
        () => both(schema.optional(), value),
        () => both(schema.default(value), value),
        () => both(schema.meta({ id: `a/~${ids++}` }), value),
        () => both(schema.meta({ flag: ["--b", "no-b", "x--"] }), value),
        () => both(z.array(schema), [value, value]),
        () => both(z.tuple([schema, other.schema]), [value, other.value]),
        () => both(z.record(z.string(), schema), { any: value }),
        () => both(z.union([other.schema, schema]), value),
        () =>
          both(z.object({ p: schema }).and(z.object({ q: other.schema })), {
            p: value,
            q: other.value,
          }),
      ][way](),
    ),
  ),
}));

const typed = few(...NUMBERS, ",", "x", "null", "true", "[", "]", "{", "}", '"a":', '"');

test("a schema's shape takes what the schema takes, and any text is read or refused", () => {
  forAll(fc.tuple(field, typed), ([{ schema, value }, text]) => {
    const shape = shapeOf(schema);
    expect([fits(shape, value), strayField(shape, value, ["options"])]).toEqual([true, undefined]);
    const parsed = parseValue(shape, text);
    const read = parsed.ok ? readOptions(schema, parsed.value) : parsed;
    if (!read.ok) expectClear(read.error.message ?? read.error);
  });
});

test("any schema makes flags, of which one that is given sets one option and no other", async () => {
  async function check({ schema }, place, text) {
    const command = withGameOptions(new Command("play"))
      .exitOverride()
      .configureOutput({ writeErr: expectClear });
    await addFlagsFor(command, { game: { ...ticTacToe, options: schema } });
    expect(command.helpInformation()).toContain("--options");
    const [, ...flags] = command.options;
    const flag = flags[place % flags.length];
    try {
      command.parse(flag ? [flag.long, ...(flag.required ? [text] : [])] : [], { from: "user" });
    } catch (thrown) {
      if (thrown instanceof CommanderError) return;
      throw thrown;
    }
    expect(Object.keys(launchOf(command).options)).toHaveLength(flag ? 1 : 0);
  }
  const examples = [
    { class_: z.int() },
    { constructor: z.int(), a: z.int() },
    { aB: z.int(), a_b: z.boolean().default(true) },
  ].map((fields) => [both(z.object(fields)), 1, "1"]);
  await fc.assert(fc.asyncProperty(objectOf(field), fc.nat(), typed, check), { numRuns, examples });
});
