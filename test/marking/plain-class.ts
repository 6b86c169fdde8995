import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT } from "../support/cli.js";
import { dialogueOf, edited } from "../support/marking/students.js";
import { PYTHON } from "../support/python.js";

export const RUNNERS = readFileSync(join(ROOT, "examples/runners.yaml"), "utf8").replace(
  "run: python3 {file}",
  `run: [${JSON.stringify(PYTHON)}, -S, '{file}']`,
);

const python = (...edits) => ({ "game.py": edited("digits.py", ...edits) });
const c = (...edits) => ({
  "src/main.c": edited("marks.c", ...edits),
  "dialogue.yaml": `${dialogueOf("marks.c")}answers: {}\nrefused: []\nagain: {}\n`,
});

/** Kinds of Mastermind submission: the files, the result, and the rules that fail. */
export const KINDS = {
  right: [python(), "pass"],
  "right-in-c": [c(), "pass"],
  "counts-twice": [python(["common - black", "common"]), "fail", "basics"],
  "one-short": [python(["used < ATTEMPTS", "used < ATTEMPTS - 1"]), "fail", "last-attempt"],
  "two-faults": [
    python(
      ["min(secret.count(peg), guess.count(peg))", "guess.count(peg) * (peg in secret)"],
      ["            continue", "            used += len(guess) != 4\n            continue"],
    ),
    "fail",
    "repeated-pegs",
    "wrong-length",
  ],
  "syntax-error": [python(["def play(used):", "def play(used)"]), "fail", "basics"],
  floods: [python(["        used += 1", "        while True: print('x' * 70)"]), "fail", "basics"],
  "other-words": [python(["In place", "Exact"]), "inconclusive"],
  "no-semicolon": [c(['puts("GAME OVER");', 'puts("GAME OVER")']), "did-not-build"],
  essay: [{ "answer.docx": "My game is on my other laptop." }, "no-runner"],
};

/** A folder with a dialogue, runners, and a submission of each of these kinds. */
export function classOf(kinds) {
  const rows = kinds.map((kind, index) => {
    const [, status, ...failed] = KINDS[kind];
    return { submission: `submissions/${index + 1}-${kind}`, status, failed };
  });
  const files = rows.flatMap(({ submission }, index) =>
    Object.entries(KINDS[kinds[index]][0]).map(([name, text]) => [`${submission}/${name}`, text]),
  );
  const shared = { "class.yaml": dialogueOf("digits.py"), "runners.yaml": RUNNERS };
  return { cwd: folder({ ...shared, ...Object.fromEntries(files) }), rows };
}

export const CHECK_CLASS =
  "check mastermind --dialogue class.yaml --each submissions/* --runners runners.yaml";

export const rowsOf = ({ submissions }) =>
  submissions.map(({ submission, status, rules }) => ({
    submission,
    status,
    failed: rules.filter((rule) => rule.status === "failed").map(({ name }) => name),
  }));
