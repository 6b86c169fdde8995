import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, folder, ROOT, run, turnwise } from "../support/cli.js";
import { lacksPython, PYTHON } from "../support/python.js";
import { pythonMaster } from "./python-masters.js";

const example = (name) => join(ROOT, "examples", `${name}.ts`);

async function checked(game, command, ...flags) {
  const args = ["check", game, "--json", "--seconds", "600", ...flags, "--", ...command];
  return JSON.parse((await turnwise(args)).stdout);
}

describe("turnwise master", () => {
  test.each([
    "four-in-a-row",
    ...["pig", "crazy-eights", "rock-paper-scissors", "tic-tac-toe", "magpie"].map(example),
  ])("%s passes the check", async (game) => {
    const result = await checked(game, [process.execPath, BIN, "master", game], "--steps", "4000");
    expect(result).toMatchObject({ verdict: "pass", protocol: 2 });
    expect(result.coverage.refusals.NotYourTurn).toBeGreaterThan(0);
  });

  test("follows the chance that it is given, and gives an error to a bad request", async () => {
    const start = (rest) => ({ type: "start", protocol: 2, game: "pig", ...rest });
    const roll = (rest) => ({ type: "move", move: "roll", viewers: ["spectator"], ...rest });
    const requests = [
      start({ protocol: 1 }),
      start({ setup: { players: 2, rounds: 1 } }),
      start({ seats: 3, setup: { players: 2, rounds: 1 } }),
      start({ seats: 3 }),
      roll({}),
      start({ options: { rounds: 1 }, setup: null }),
      roll({ seat: 1 }),
      roll({ chance: [6] }),
      roll({ chance: [3], viewers: [2] }),
      roll({ chance: [3] }),
      { type: "move", move: "hold" },
      roll({ chance: [0] }),
      roll({}),
    ];
    const input = requests.map((each) => JSON.stringify(each)).join("\n");
    const { stdout } = await turnwise(["master", example("pig")], { input });
    const error = (words) => ({ type: "error", message: expect.stringContaining(words) });
    expect(stdout.match(/.+/g).map((line) => JSON.parse(line))).toMatchObject([
      error("it has 2 seats"),
      error("must have seats"),
      error("That setup is for 2 seats, not 3."),
      error("These options are for 2 seats, not 3."),
      error("send start first"),
      { type: "step", toMove: [0], views: { length: 2 } },
      { type: "step", toMove: [0], rejected: "NotYourTurn" },
      error("chance[0] is not possible"),
      error("no seat 2"),
      { type: "step", toMove: [0], views: [{ atStake: 4 }] },
      { type: "step", toMove: [1] },
      { type: "done", outcomes: ["won", "lost"], scores: [4, 0] },
      error("send start first"),
    ]);
  });
});

// Each fault: its name, the field that shows it, the moves that it needs, and the edit that plants it.
const FAULTS = {
  pig: [
    ["ignores chance", "toMove", 1, ["1 + chance[0]", "4"]],
    ["takes a 1 like any roll", "toMove", 1, ["pips > 1", "pips > 0"]],
    [
      "accepts a move out of turn",
      "toMove",
      1,
      [
        'request["seat"] != table["turn"]',
        'request["seat"] != table["turn"] and request["move"] == "roll"',
      ],
    ],
    [
      "lets the lowest score win",
      "outcomes",
      3,
      ["score == max(scores)", "score == min(scores)"],
      "--rounds",
      "1",
    ],
    [
      "leaves out the scores",
      "scores",
      2,
      ['"outcomes": outcomes, "scores": scores', '"outcomes": outcomes'],
      "--rounds",
      "1",
    ],
  ],
  "crazy-eights": [
    ["shows seat 0's hand to all", "views[1].hand[0]", 0, ["hands[viewer]", "hands[0]"]],
    ["leaks the hands in a further field", "views[0].all", 0, ["**shown", '"all": hands, **shown']],
    [
      "draws a card of its own",
      expect.stringContaining(".hand["),
      expect.any(Number),
      ["chance[0]", '"As"'],
    ],
    ["goes round the wrong way", "toMove", 1, ["(turn + 1)", "(turn - 1)"], "--players", "3"],
  ],
  "tic-tac-toe": [
    ["misses a diagonal", "type", 5, [', "246"', ""]],
    ["names the wrong winner", "outcomes", 5, ['for mark in "XO"', 'for mark in "OX"']],
    ["ignores the viewers", "views.length", 0, ['request["viewers"]', "range(2)"]],
  ],
  "rock-paper-scissors": [
    ["shows a hand too soon", "views[1].hands[0]", 1, ["seat == viewer", "True"]],
    [
      "lets a seat choose again",
      "views[0].hands[0]",
      2,
      ['elif hands[request["seat"]]', "elif False"],
    ],
    ["makes the second seat wait", "toMove", 0, ['"toMove": waiting', '"toMove": waiting[-1:]']],
  ],
};

describe.skipIf(lacksPython).each(Object.keys(FAULTS))("a Python master of %s", (name) => {
  test("passes when it is right", async () => {
    expect((await checked(example(name), pythonMaster(name))).verdict).toBe("pass");
  });

  test.each(FAULTS[name])("fails when it %s", async (_, field, fewest, edit, ...flags) => {
    const { failure } = await checked(example(name), pythonMaster(name, edit), ...flags);
    expect(failure).toMatchObject({ kind: "wrong", repeats: true });
    expect([failure.difference.field, failure.moves.length]).toEqual([field, fewest]);
    const again = await run("sh", ["-c", failure.command]);
    expect([again.status, again.stdout]).toEqual([1, expect.stringContaining(failure.message)]);
  });
});

describe.skipIf(lacksPython)("in protocol 2", () => {
  test("a report gives each move's seat and chance, and an earlier game is played again", async () => {
    const master = pythonMaster(
      "pig",
      ["def play(", "sixes = 0\n\n\ndef play("],
      ["    pips = 1 +", "    global sixes\n    sixes += chance == [5]\n    pips = 1 +"],
      ['"atStake": 0,', '"atStake": sixes,'],
    );
    const { stdout } = await turnwise(["check", example("pig"), "--", ...master]);
    expect(stdout).toMatch(/After this game:.*"roll" by seat 0, with chance \[5\]/s);
    expect(await run("sh", ["-c", stdout.trim().split("\n").at(-1)])).toMatchObject({
      status: 1,
      stdout,
    });
  });

  test.each([
    ["draws for itself", "pig", ["1 + chance[0]", "4"], "If the master draws for itself"],
    [
      "takes a taken square",
      "tic-tac-toe",
      ["].isdigit()):", "]):"],
      "refuse this move as NotFree",
    ],
  ])("a master that %s gets a hint", async (_, name, edit, hint) => {
    expect((await checked(example(name), pythonMaster(name, edit))).failure.hint).toContain(hint);
  });

  test("a master that has followed one draw is not told to follow them", async () => {
    const master = pythonMaster("pig", ['["atStake"] += pips', '["atStake"] = pips']);
    const { failure } = await checked(example("pig"), master);
    expect([failure.moves, failure.hint]).toEqual([["roll", "roll"], undefined]);
  });

  test("a pass says when only the default options were tried", async () => {
    const args = ["check", example("pig"), "--steps", "500"];
    const said = async (...flags) =>
      (await turnwise([...args, ...flags, "--", ...pythonMaster("pig")])).stdout;
    expect(await said()).toMatch(/^PASS.*Only the default options were tried/s);
    expect(await said("--players", "3")).toMatch(/^PASS(?!.*Only the default)/s);
  });

  test.each([
    ["nim", "setup", { piles: [21] }],
    ["four-in-a-row", "setup", { width: 7 }],
    ["guess-the-number", "options", { most: 100 }],
    ["five-letters", "options", { attempts: 6 }],
  ])("a master of %s that knows only the usual %s fails", async (game, key, usual) => {
    const ignoring = `import json, subprocess, sys
master = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, text=True, bufsize=1)
for line in sys.stdin:
    request = json.loads(line)
    request.get("${key}", {}).update(${JSON.stringify(usual)})
    print(json.dumps(request), file=master.stdin)
master.communicate()`;
    const command = [PYTHON, "-c", ignoring, process.execPath, BIN, "master", game];
    expect((await checked(game, command)).failure).toMatchObject({ kind: "wrong", moves: [] });
  });

  test("--each marks a class", async () => {
    const right = readFileSync(join(ROOT, "examples/pig_master.py"), "utf8");
    const cwd = folder({
      "in/right/master.py": right,
      "in/wrong/master.py": right.replace("1 + chance[0]", "chance[0]"),
    });
    const flags = ["--each", "in/*", "--steps", "2000", "--json"];
    const args = ["check", example("pig"), ...flags, "--", PYTHON, "master.py"];
    expect(JSON.parse((await turnwise(args, { cwd })).stdout).submissions).toMatchObject([
      { status: "pass" },
      { status: "fail", failure: { moves: ["roll"], movers: [0], chance: [{ length: 1 }] } },
    ]);
  });
});
