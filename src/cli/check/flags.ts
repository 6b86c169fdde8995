import { existsSync } from "node:fs";
import type { Command } from "commander";
import * as z from "zod";
import { orThrow } from "../../base/result.js";
import { present, validate } from "../../base/validate.js";
import type { CheckSettings } from "../../check/protocol/check.js";
import { EXIT } from "../../terminal/exit-status.js";
import { hasGameOptions, launchOf } from "../game-flags.js";
import type { SandboxFlags } from "../sandbox.js";

export interface Flags
  extends
    SandboxFlags,
    Pick<CheckSettings, "with" | "without" | "moves" | "steps" | "positions" | "seconds"> {
  module?: string;
  export?: string;
  dialogue?: string;
  explain?: boolean;
  games?: number;
  each?: string;
  runners?: string;
  jobs?: number;
  transcripts?: string;
  languages?: string[];
  include?: string[];
  ownDialogue?: string[];
  points?: string;
  csv?: string;
  moodle?: string;
  canvas?: string;
  assignment?: string;
  gradescope?: string;
  feedback?: string;
  html?: string;
  runAs?: string;
  rules?: boolean;
  earlier?: unknown;
  setup?: unknown;
  movers?: unknown;
  chance?: unknown;
  seed?: bigint;
  timeout?: number;
  json?: boolean;
  junit?: string;
}

export const EXIT_BY_VERDICT = {
  pass: EXIT.done,
  fail: EXIT.fault,
  inconclusive: EXIT.inconclusive,
};

/** The flags that name something to write. */
export const OUTPUTS = [
  "csv",
  "junit",
  "moodle",
  "canvas",
  "gradescope",
  "feedback",
  "html",
] as const;

type Pairs = Readonly<Partial<Record<keyof Flags, readonly (keyof Flags)[]>>>;

const GO_WITH: Pairs = {
  moves: ["earlier", "setup", "movers", "chance"],
  module: ["export"],
  dialogue: ["explain", "games", "ownDialogue"],
  each: [
    "runners",
    "jobs",
    "transcripts",
    "csv",
    "languages",
    "include",
    "ownDialogue",
    "runAs",
    "moodle",
    "canvas",
    "assignment",
    "feedback",
    "html",
  ],
  sandbox: ["sandboxRead", "sandboxMemory", "sandboxProcesses", "sandboxDisk"],
};

const CLASH_WITH: Pairs = {
  dialogue: ["module", "steps", "positions", "earlier", "setup", "movers", "chance"],
  each: ["moves", "explain"],
  module: ["runners", "languages"],
  runners: ["languages"],
  sandbox: ["runAs"],
  moves: ["points", "gradescope"],
};

/** The flags, unless they make no sense together. */
export function flagsOf(command: Command): Flags {
  const flags = command.opts<Flags>();
  const isGiven = (name: string): boolean => command.getOptionValue(name) !== undefined;
  const flagOf = (name: string): string =>
    command.options.find((option) => option.attributeName() === name)!.long!;
  for (const [main, others] of Object.entries(GO_WITH)) {
    const stray = isGiven(main) ? undefined : others.find(isGiven);
    if (stray !== undefined) throw new Error(`${flagOf(stray)} goes with --${main}.`);
  }
  for (const [main, others] of Object.entries(CLASH_WITH)) {
    const stray = isGiven(main) ? others.find(isGiven) : undefined;
    if (stray !== undefined) throw new Error(`${flagOf(stray)} does not go with --${main}.`);
  }

  const [game, ...words] = command.args;
  const source = ["module", "runners", "languages"].find(isGiven);
  if (source !== undefined && words.length > 0) {
    const advice = flags.each ? " Put the pattern of --each in quotes." : "";
    throw new Error(`Give either --${source} or a command, and not both.${advice}`);
  }
  if (words[0] === "") throw new Error("The command must name a program.");
  if (words.length === 0 && !["module", "each", "rules"].some(isGiven))
    throw new Error(`Say what to check, as in: turnwise check ${game} -- python3 master.py`);
  // A shell that expands the pattern leaves all but the first match to look like the command.
  if (flags.each !== undefined && words[0] !== undefined && isAfter(command, flags.each, words[0]))
    throw new Error("Put the pattern of --each in quotes, so that the shell leaves it alone.");
  return flags;
}

/** Whether marks are wanted, and not just verdicts. */
export function isMarking({ points, moodle, canvas, gradescope }: Flags): boolean {
  return (points ?? moodle ?? canvas ?? gradescope) !== undefined;
}

function isAfter(command: Command, first: string, second: string): boolean {
  const args = command.parent!.args;
  return args[args.indexOf(first) + 1] === second && existsSync(first) && existsSync(second);
}

export function settingsOf(command: Command): CheckSettings {
  const flags = command.opts<Flags>();
  const { without, moves, steps, positions, seconds } = flags;
  const movers = z.array(z.int()).optional();
  const chance = z.array(z.array(z.unknown())).optional();
  const setup = z.unknown().optional();
  const script = z.object({ options: present, setup, moves: z.array(z.unknown()), movers, chance });
  return {
    options: hasGameOptions(command) ? launchOf(command).options : undefined,
    with: flags.with,
    without,
    moves,
    setup: flags.setup,
    movers: orThrow(validate(movers, flags.movers, "--movers")),
    chance: orThrow(validate(chance, flags.chance, "--chance")),
    earlier: orThrow(validate(z.array(script).optional(), flags.earlier, "--earlier")),
    seed: flags.seed?.toString(),
    steps,
    positions,
    seconds,
  };
}
