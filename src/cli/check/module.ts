import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { MEBIBYTE } from "../../base/units.js";
import { checkModule } from "../../check/module/parent.js";
import type { CheckSettings } from "../../check/protocol/check.js";
import { refuseInProcess } from "../../check/protocol/subjects/trace-subject.js";
import type { CheckResult } from "../../check/result.js";
import type { Confinement } from "../../programs/invocation.js";
import { BeyondProtocol1, protocolGame } from "../../programs/protocol-game.js";
import { readBytes } from "../../terminal/text-file.js";
import { MODULE_CHILD } from "../files.js";
import { launchOf } from "../game-flags.js";
import type { Flags } from "./flags.js";

/** Refuses a game that no module can play at once, before anything runs. */
export function moduleChecker(
  command: Command,
): (module: string, settings: CheckSettings, confinement?: Confinement) => Promise<CheckResult> {
  const { export: name, timeout } = command.opts<Flags>();
  const { game, options, module: rules = game.name, source } = launchOf(command);
  try {
    protocolGame(game, options);
  } catch (thrown) {
    throw thrown instanceof BeyondProtocol1 ? refuseInProcess(game.name, thrown.reason) : thrown;
  }
  return async (module, settings, confinement) => {
    orThrow(readBytes(module, 16 * MEBIBYTE));
    return checkModule(
      game,
      MODULE_CHILD,
      { game: rules, source, module, name, settings },
      timeout,
      confinement,
    );
  };
}
