import { expect, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import {
  cannotRun,
  COMMON_FAULTS,
  FURTHER_FAULTS,
  RIGHT,
  rulesThat,
  student,
} from "../support/marking/students.js";

const SEEDS = range(20);
// Far fewer than the default, so that what is found here is found there with room to spare.
const GAMES = 12;
// These show only for some of the program's own secrets: five games miss one about once in twenty.
const CHANCY = COMMON_FAULTS.slice(0, 3).map(([fault]) => fault);
const SLOW_TO_START = ["Bulls.java", "blind.mjs"];

async function verdictsOf({ check }, games) {
  const verdicts = [];
  for (const seed of SEEDS) {
    const result = await check({ seed, games });
    verdicts.push([result.verdict, result.reason ?? [], rulesThat("failed", result)].flat());
  }
  return verdicts;
}

test.for(Object.keys(RIGHT))("%s passes with 20 of 20 seeds", async (file, { skip }) => {
  skip(cannotRun(file));
  const games = SLOW_TO_START.includes(file) ? 4 : GAMES;
  expect(await verdictsOf(student(file), games)).toEqual(SEEDS.map(() => ["pass"]));
});

test.for(COMMON_FAULTS)(
  "%s fails with 20 of 20 seeds",
  async ([fault, file, rule, ...edits], { skip }) => {
    skip(cannotRun(file));
    const games = CHANCY.includes(fault) ? 2 * GAMES : GAMES;
    expect(await verdictsOf(student(file, ...edits), games)).toEqual(
      SEEDS.map(() => ["fail", rule]),
    );
  },
);

test.for(FURTHER_FAULTS)(
  "%s is laid at its one rule",
  async ([, file, rule, ...edits], { skip }) => {
    skip(cannotRun(file));
    const result = await student(file, ...edits).check({ games: GAMES });
    expect([result.verdict, ...rulesThat("failed", result)]).toEqual(["fail", rule]);
  },
);

test.skipIf(cannotRun("pendu.pl"))(
  "another word shown at the end is not laid at the basics where the word is hard to win",
  async () => {
    const edits = [
      ["$words[rand @words]", '"HIBOU"'],
      ["était $word", "était ZUT"],
    ];
    const result = await student("pendu.pl", ...edits).check({ games: 2 });
    expect(rulesThat("failed", result)).toEqual(["secret"]);
  },
);

test.skipIf(cannotRun("marks.c"))(
  "a program seeded by the clock is played until it has shown several secrets",
  async () => {
    const { verdict, dialogue } = await student("marks.c", [" ^ getpid() << 8", ""]).check({
      games: 24,
    });
    expect(verdict).toBe("pass");
    expect(dialogue.secrets).toBeGreaterThanOrEqual(6);
  },
);
