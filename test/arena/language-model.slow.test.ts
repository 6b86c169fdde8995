// The example that seats a language model, with a scripted stand-in for the model.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate, tournament } from "../../src/arena/index.js";
import { ticTacToe } from "../../src/games/tic-tac-toe/game.js";
import { folder, run } from "../support/cli.js";
import { examplePlayer } from "../support/players.js";
import { lacksPython, PYTHON } from "../support/python.js";

const WRAPPER = examplePlayer("language_model.py");
const STAND_IN = `
import json, os, sys
at = os.path.dirname(__file__)
with open(at + "/prompts", "a+") as prompts:
    print(json.dumps(sys.stdin.read()), file=prompts)
    prompts.seek(0)
    asked = len(prompts.readlines())
replies = json.load(open(at + "/replies"))
print(replies[min(asked, len(replies)) - 1])`;

/** Its last reply is repeated. */
function scripted(...replies) {
  const at = folder({ "model.py": STAND_IN, replies: JSON.stringify(replies) });
  return {
    command: [...WRAPPER, PYTHON, "-S", join(at, "model.py")],
    prompts: () =>
      readFileSync(join(at, "prompts"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

async function answerTo(reply, moves = [1, 3, 5, 7]) {
  const [program, ...args] = scripted(reply).command;
  const input = [
    { type: "start", seat: 0, rules: "Rules" },
    { type: "step", text: `Position\nLegal moves: ${moves.join(" | ")}` },
  ].map((message) => `${JSON.stringify(message)}\n`);
  return JSON.parse((await run(program, args, { input: input.join("") })).stdout);
}

describe.skipIf(lacksPython)("the language model's wrapper", () => {
  test.each([
    "Square 1 is weak, and 3 loses, so, Final Answer: 5",
    "[5]",
    "5",
    "5.",
    "I considered [3] and [7]. I play [5].",
    "Final Answer: 3\nNo, wait, 3 loses to 7.\nFinal answer: 5",
    "**Final Answer:** 5\n\nThat blocks 1 and 7.",
    "**Final Answer: 5**",
    "Final Answer: **[5]**.",
    "Final Answer:\n\n`5`",
    "Final Answer:\n```\n5\n```",
    "Final Answer: 5 (the centre, which blocks 1)",
    "The final answer is $\\boxed{5}$.",
    "I cannot take 3, so the final answer is 5.",
    "The opponent's final move is 7.\nI play [5]",
    "If my final answer is 3\nthen I lose. So I play [5].",
    "Final Answer: 5\n\nNote: the final move is up to you.",
    "Final Answer: 5\n\nThat is better than [3].",
    "Not 3.\n\n### Final Answer\n5",
    "Not 3.\nAnswer: 5",
    "After 3 or 7 I lose, so \\boxed{5}",
    "<think>Final Answer: 3, or [7]</think>5",
  ])("finds the move in %j", async (reply) => {
    expect(await answerTo(reply)).toEqual({ type: "typed", text: "5" });
  });

  test.each([
    "The centre, 5, looks best, but then 3",
    "If I take [5], they take 3, and I am not sure.",
    "My options are [1], [3] and [5]",
    "The free squares are [1, 3, 5, 7]",
    "I would check board[5]",
    "<think>Final Answer: 5",
    "I need a final answer: is it 5 or 3?",
    "Final Answer: 5 or 3",
    "I must not play [3].",
    "They have an answer: 3",
    "I lose if my final answer is 3",
    "The final answer is 3\nonly if they blunder",
    "",
  ])("takes no number from %j", async (reply) => {
    expect((await answerTo(reply)).text ?? "").not.toMatch(/^\d$/);
  });

  test("leaves words to the game's own parser, and keeps the brackets of a move that has them", async () => {
    expect(await answerTo("Final Answer: *r g b y*.")).toEqual({ type: "typed", text: "r g b y" });
    expect(await answerTo("Final Answer: [1, 2]", ["[1,2]"])).toEqual({
      type: "typed",
      text: "[1,2]",
    });
  });

  test("tries again with the reason for each refusal", async () => {
    const model = scripted("[5]", "Let me think about 2.", "Final Answer: 5", "[3]", "[7]");
    const first = { choose: (view, seat) => [...ticTacToe.moves(view, seat)][0] };
    const evaluation = await evaluate(ticTacToe, model.command, {
      games: 1,
      against: first,
      timeout: 30,
    });
    expect(evaluation).toMatchObject({ won: 1, refused: 1, total: 3 });
    const prompts = model.prompts();
    expect(prompts[0]).toMatch(/Seat 0.*three in a row.*Legal moves: 1 \|.*Final Answer/s);
    expect(prompts[3]).toMatch(/did not end with a move.*"5" was refused\. Pick a free square\./s);
    expect(prompts[4]).not.toContain("refused");
  });

  test("resigns after three tries, and the tournament goes on", async () => {
    const model = scripted("I would rather not say.");
    let said = "";
    const players = {
      model: { command: model.command, onStderr: (text) => (said += text) },
      random: "random",
    };
    const { standings } = await tournament(ticTacToe, players, { games: 2, timeout: 30 });
    expect([standings[1].resigned, model.prompts().length]).toEqual([2, 6]);
    expect(said).toMatch(/replied: I would rather not say\..*resigns\..*did not end with a move/s);
  });
});
