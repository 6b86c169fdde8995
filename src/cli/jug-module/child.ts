import { check } from "../../check/check.js";
import { reportToParent } from "../../check/isolated.js";
import { answers } from "../../check/reference.js";
import type { CheckResult, RuleResult } from "../../check/result.js";
import type { Subject } from "../../check/subject.js";
import { inProcess } from "../../check/trace-subject.js";
import type { Game } from "../../core/game.js";
import { listOf } from "../../core/phrases.js";
import { messageOf } from "../../core/result.js";
import { jugs } from "../../games/jugs/game.js";
import type { JugMaster } from "../../games/jugs/master.js";
import type { JugTypes } from "../../games/jugs/rules.js";
import { testOneStep, testUntilDone } from "../../games/jugs/testers.js";
import { linesOf } from "../../programs/line-splitter.js";
import { importUserModule } from "../user-module.js";
import type { Job, Report } from "./parent.js";

// Standard output is how this process answers, so what the module prints goes to standard error.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- parent.ts wrote it
const job = JSON.parse(process.argv[3]!) as Job;
const exported = await importUserModule(job.module).catch((thrown: unknown) => {
  process.stderr.write(`${messageOf(thrown)}\n`);
  process.exit(1);
});

if (process.argv[2] === "check") await reportToParent(write, checkMaster);
else {
  const master = findMaster();
  // The protocol wants an outcome, and the only way for Jugs to end is a win.
  const subject = inProcess<JugTypes>((m, puzzle) =>
    m.map(master(m, puzzle.jugs, puzzle.goal), () => "won" as const),
  );
  const session = subject.open(jugs.name);
  for await (const line of answers(jugs.name, session, linesOf(process.stdin.setEncoding("utf8"))))
    write(line);
  // A timer that the module left running must not look like a master that will not stop.
  process.exit(0);
}

async function checkMaster(onProgress: () => void): Promise<Report> {
  try {
    const master = findMaster();
    const game: Game = jugs;
    const explored = await check(game, subjectOf(master), { ...job.settings, onProgress });
    return { result: job.settings.moves ? explored : withTesters(explored, master) };
  } catch (thrown) {
    return { complaint: messageOf(thrown) };
  }
}

function findMaster(): JugMaster {
  const functions = Object.keys(exported).filter((name) => typeof exported[name] === "function");
  const usual = ["default", "jugGame"].find((name) => functions.includes(name));
  const name = job.name ?? usual ?? (functions.length === 1 ? functions[0] : undefined);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- whether it is one is the question
  if (name !== undefined && functions.includes(name)) return exported[name] as JugMaster;
  const problem = name === undefined ? "has no default export" : `exports no function "${name}"`;
  const advice =
    functions.length > 0
      ? `Choose ${listOf(functions, "or")} with --export.`
      : "Export the master.";
  throw new Error(`${job.module} ${problem}. ${advice}`);
}

function subjectOf(master: JugMaster): Subject<JugTypes> {
  return inProcess<JugTypes>((m, puzzle) => master(m, puzzle.jugs, puzzle.goal));
}

/** The testers join the table of rules. The explorer's failure is the smaller, so it comes first. */
function withTesters(explored: CheckResult, master: JugMaster): CheckResult {
  const testers = Object.entries({ testOneStep, testUntilDone }).map(([name, test]) => ({
    name,
    result: test(master),
  }));
  const rules = testers.map(({ name, result }): RuleResult =>
    result.ok
      ? { name, summary: "the tester of that name", status: "held" }
      : { name, summary: result.error.message, status: "failed" },
  );
  const [failure] = testers.flatMap(({ name, result }) => {
    if (result.ok) return [];
    const { puzzle: options, moves, expected, actual, message } = result.error;
    const kind = actual.type === "Threw" ? "crash" : "wrong";
    return [
      {
        kind,
        message,
        options,
        moves,
        expected,
        actual,
        rules: [name],
        repeats: false,
        shortest: false,
        stderr: "",
      } as const,
    ];
  });
  const verdict = failure ? "fail" : explored.verdict;
  return {
    ...explored,
    verdict,
    rules: [...explored.rules, ...rules],
    failure: explored.failure ?? failure,
  };
}
