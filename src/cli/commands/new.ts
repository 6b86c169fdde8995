import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Command } from "commander";
import { listOf } from "../../base/phrases.js";
import { orThrow } from "../../base/result.js";
import { onFile } from "../../terminal/file-errors.js";
import { print } from "../../terminal/messages.js";
import { STARTER } from "../files.js";
import { turnwiseCommand } from "../self.js";

const FILES = ["game.ts", "game.test.ts", "board.ts"];

export function run(command: Command): void {
  const folder = command.args[0]!;
  const paths = FILES.map((file) => join(folder, file));
  const taken = paths.find((path) => existsSync(path));
  if (taken !== undefined) throw new Error(`${taken} already exists. Choose another folder.`);

  orThrow(onFile("make", folder, () => mkdirSync(folder, { recursive: true })));
  for (const file of FILES) {
    const text = readFileSync(join(STARTER, file), "utf8").replace(
      'name: "starter"',
      `name: "${nameFor(folder)}"`,
    );
    orThrow(
      onFile("write", join(folder, file), () =>
        writeFileSync(join(folder, file), text, { flag: "wx" }),
      ),
    );
  }

  const [game = "", test = ""] = paths;
  const next = [
    ["play", game, "--seat", "1=mcts"],
    ["dev", game],
    ["test", game],
    ["test", test],
  ];
  print([
    `Wrote ${listOf(paths, "and")}. Try:\n`,
    next.map((args) => `\n  ${turnwiseCommand(args)}`),
  ]);
}

function nameFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join("-").slice(0, 64) ?? "game";
}
