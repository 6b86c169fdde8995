import { listOf } from "../../base/phrases.js";
import { messageOf } from "../../base/result.js";
import type { MasterForm } from "../../core/capabilities/trials.js";
import type { Game } from "../../core/game.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { linesOf } from "../../programs/line-splitter.js";
import { check } from "../protocol/check.js";
import { answers, referenceSession } from "../protocol/subjects/reference.js";
import type { Session } from "../protocol/subjects/subject.js";
import { inProcess, type Master } from "../protocol/subjects/trace-subject.js";
import { NoSetupLeft } from "../rule-groups.js";
import { reportToParent } from "./isolated.js";
import type { Job, Report } from "./parent.js";
import { withTesters } from "./testers.js";

type Exports = Readonly<Record<string, unknown>>;

/** How a job's game and module are found, which only the command line knows. */
interface Loaders {
  readonly loadGame: (job: Job) => Promise<Game>;
  readonly importModule: (path: string) => Promise<Exports>;
}

/** The whole life of a process that `checkModule` has started. */
export async function runJob({ loadGame, importModule }: Loaders): Promise<void> {
  // Standard output is how this process answers, so what the module prints goes to standard error.
  const write = process.stdout.write.bind(process.stdout);
  const writeError = process.stderr.write.bind(process.stderr);

  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- parent.ts wrote it
  const job = JSON.parse(process.argv[3]!) as Job;
  // The parent has shown the game's own warnings, and here they would be taken for the master's.
  process.stdout.write = process.stderr.write = () => true;
  const game = await loadGame(job).finally(() => {
    process.stdout.write = process.stderr.write = writeError;
  });
  const form = (await game.trials?.())?.master ?? {};
  const exported = await importModule(job.module).catch((thrown: unknown) => {
    process.stderr.write(`${messageOf(thrown)}\n`);
    process.exit(1);
  });

  async function report(onProgress: () => void): Promise<Report> {
    try {
      const master = chooseExport(exported, job, form);
      const settings = { ...job.settings, onProgress };
      const explored = await check(game, inProcess(adapted(master, form)), settings);
      return { result: settings.moves ? explored : withTesters(explored, form, master) };
    } catch (thrown) {
      return { complaint: messageOf(thrown), isForWantOfSetups: thrown instanceof NoSetupLeft };
    }
  }

  if (process.argv[2] === "check") return reportToParent(write, report);
  const subject = inProcess(adapted(chooseExport(exported, job, form), form));
  const session = withOutcomes(subject.open(), referenceSession(game));
  const requests = linesOf(process.stdin.setEncoding("utf8"));
  for await (const line of answers(game.name, session, requests)) write(line);
  // A timer that the module left running must not look like a master that will not stop.
  process.exit(0);
}

function chooseExport(exported: Exports, job: Job, { exportName }: MasterForm): Function {
  const functions = Object.keys(exported).filter((name) => typeof exported[name] === "function");
  const usual = ["default", exportName].find((name) => name && functions.includes(name));
  const name = job.name ?? usual ?? (functions.length === 1 ? functions[0] : undefined);
  const master = name === undefined ? undefined : exported[name];
  if (typeof master === "function") return master;
  const problem = name === undefined ? "has no default export" : `exports no function "${name}"`;
  const advice =
    functions.length > 0
      ? `Choose ${listOf(functions, "or")} with --export.`
      : "Export the master.";
  throw new Error(`${job.module} ${problem}. ${advice}`);
}

/** Its types are unknown: whether it is a master at all is what the check finds out. */
function adapted(master: Function, form: MasterForm): Master<GameTypes> {
  return (m, setup) => master(m, ...(form.argumentsFor?.(setup) ?? [setup]));
}

/** The line protocol wants an outcome, which a master may leave out. The rules then supply it. */
function withOutcomes(session: Session, reference: Session): Session {
  return {
    async ask(request) {
      const [seen, right] = [await session.ask(request), await reference.ask(request)];
      if (seen.type !== "done" || seen.outcome !== undefined) return seen;
      // A master that ends too soon is wrong whichever outcome it is given.
      return { ...seen, outcome: right.type === "done" ? right.outcome : "won" };
    },
  };
}
