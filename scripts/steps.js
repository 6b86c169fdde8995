// Runs the programs that get a clone ready. They leave standard input and output alone, because
// those belong to the game that `npm start` goes on to run.
import { spawn } from "node:child_process";

/** Runs Node on these arguments. */
export function nodeStep(doing, args, cwd) {
  return step(doing, process.execPath, args, { cwd });
}

/** Runs npm on these arguments, which must need no quoting. */
export function npmStep(doing, args, cwd) {
  // `npm start --silent` passes its log level down, which would hide why a step failed.
  const all = [...args, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  // On Windows npm is a batch file, which only a shell can run.
  return process.platform === "win32"
    ? step(doing, `npm ${all.join(" ")}`, [], { cwd, shell: true })
    : step(doing, "npm", all, { cwd });
}

/** Ends this process if the step fails, and ends the step if this process is told to stop. */
async function step(doing, program, args, options) {
  process.stderr.write(`${doing}…\n`);
  const child = spawn(program, args, { ...options, stdio: ["ignore", 2, 2] });
  const stop = () => {
    child.kill();
    process.kill(process.pid, "SIGTERM");
  };
  process.once("SIGTERM", stop);
  const fault = await new Promise((resolve) => {
    child.on("error", ({ message }) => resolve(`failed: ${message}`));
    child.on("exit", (status) => resolve(status === 0 ? undefined : "failed."));
  });
  process.off("SIGTERM", stop);
  if (fault === undefined) return;
  process.stderr.write(`${doing} ${fault}\n`);
  process.exit(1);
}
