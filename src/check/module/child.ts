import { listOf } from "../../base/phrases.js";
import { messageOf } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { GameTypes, Outcome } from "../../core/vocabulary.js";
import { linesOf } from "../../programs/line-splitter.js";
import { check } from "../protocol/check.js";
import { answers } from "../protocol/reference.js";
import { inProcess, type Master } from "../protocol/trace-subject.js";
import { reportToParent } from "./isolated.js";
import type { Job, Report } from "./parent.js";
import { type Testers, withTesters } from "./testers.js";

type Exports = Readonly<Record<string, unknown>>;

/** How the masters of one game are written. `Own` is the type of one. */
export interface MasterForm<T extends GameTypes, Own> {
  readonly game: Game<T>;
  /** What one is usually called, where it is not the default export. */
  readonly name: string;
  readonly adapt: (master: Own) => Master<T>;
  /** The only way for the game to end. The protocol wants an outcome, and a master gives none. */
  readonly outcome: Outcome;
  readonly testers: Testers<Own>;
}

/** The whole life of a process that `checkModule` has started. */
export async function runJob<T extends GameTypes, Own>(
  form: MasterForm<T, Own>,
  load: (path: string) => Promise<Exports>,
): Promise<void> {
  // Standard output is how this process answers, so what the module prints goes to standard error.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);

  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- parent.ts wrote it
  const job = JSON.parse(process.argv[3]!) as Job;
  const exported = await load(job.module).catch((thrown: unknown) => {
    process.stderr.write(`${messageOf(thrown)}\n`);
    process.exit(1);
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- whether it is one is the question
  const master = (): Own => exported[chooseExport(exported, job, form.name)] as Own;

  async function report(onProgress: () => void): Promise<Report> {
    try {
      const settings = { ...job.settings, onProgress };
      const explored = await check<GameTypes>(form.game, inProcess(form.adapt(master())), settings);
      return { result: settings.moves ? explored : withTesters(explored, form.testers, master()) };
    } catch (thrown) {
      return { complaint: messageOf(thrown) };
    }
  }

  if (process.argv[2] === "check") return reportToParent(write, report);
  const adapted = form.adapt(master());
  const session = inProcess<T>((m, setup) =>
    m.map<Outcome | void, Outcome | void>(adapted(m, setup), () => form.outcome),
  ).open(form.game.name);
  const requests = linesOf(process.stdin.setEncoding("utf8"));
  for await (const line of answers(form.game.name, session, requests)) write(line);
  // A timer that the module left running must not look like a master that will not stop.
  process.exit(0);
}

function chooseExport(exported: Exports, job: Job, usualName: string): string {
  const functions = Object.keys(exported).filter((name) => typeof exported[name] === "function");
  const usual = ["default", usualName].find((name) => functions.includes(name));
  const name = job.name ?? usual ?? (functions.length === 1 ? functions[0] : undefined);
  if (name !== undefined && functions.includes(name)) return name;
  const problem = name === undefined ? "has no default export" : `exports no function "${name}"`;
  const advice =
    functions.length > 0
      ? `Choose ${listOf(functions, "or")} with --export.`
      : "Export the master.";
  throw new Error(`${job.module} ${problem}. ${advice}`);
}
