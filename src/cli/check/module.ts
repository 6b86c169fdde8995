import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { checkModule } from "../../check/module/parent.js";
import type { CheckSettings } from "../../check/protocol/check.js";
import type { CheckResult } from "../../check/result.js";
import { MEBIBYTE, readBytes } from "../../terminal/text-file.js";
import { JUG_MODULE } from "../files.js";
import { launchOf } from "../game-flags.js";
import type { Flags } from "./flags.js";

/** Refuses another game at once, before anything runs. */
export function moduleChecker(
  command: Command,
): (module: string, settings: CheckSettings) => Promise<CheckResult> {
  const { export: name, timeout } = command.opts<Flags>();
  const { game } = launchOf(command);
  if (game.name !== "jugs")
    throw new Error("--module takes a JugMaster, so it goes with the game jugs.");
  return async (module, settings) => {
    orThrow(readBytes(module, 16 * MEBIBYTE));
    return checkModule(game, JUG_MODULE, { module, name, settings }, timeout);
  };
}
