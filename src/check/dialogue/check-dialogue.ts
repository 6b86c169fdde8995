import * as z from "zod";
import { orThrow } from "../../base/result.js";
import { flatten } from "../../base/styled.js";
import { validate } from "../../base/validate.js";
import type { Game } from "../../core/game.js";
import type { GameTypes } from "../../core/vocabulary.js";
import type { CheckSettings } from "../protocol/check.js";
import type { CheckResult } from "../result.js";

/** A dialogue's YAML text, with a name for messages about it. */
export interface DialogueFile {
  readonly text: string;
  /** Comes before the line's number in a message. The default is "dialogue". */
  readonly name?: string;
}

/** What to check through a dialogue, and how hard. `with` and `without` win over the dialogue's. */
export interface DialogueSettings<T extends GameTypes = GameTypes> extends Pick<
  CheckSettings<T>,
  "with" | "without" | "moves" | "seed"
> {
  /** Each replaces the dialogue's option of that name. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** The folder that the command's paths and the dialogue's `copy` are relative to. */
  readonly cwd?: string;
  /** How many games to play. The default is 40. */
  readonly games?: number;
  /** Seconds for which the program may be silent. The default is the dialogue's, or else 2. */
  readonly timeout?: number;
  /** Seconds after which no game is begun, and the verdict cannot be a pass. The default is 120. */
  readonly seconds?: number;
  readonly onProgress?: (fraction: number) => void;
  /** Is called for each game with what was sent, what came back and what the patterns captured. */
  readonly onGame?: (explanation: string) => void;
  /** Is called wherever YAML may have misread unquoted text in the dialogue. */
  readonly onWarning?: (message: string) => void;
}

/**
 * Plays a terminal program as a person would, and checks what it shows against a game's rules. The
 * command is never given to a shell. Whatever the program does, the promise gives a result; it is
 * rejected only for a mistake in the dialogue or the settings.
 */
export async function checkDialogue<T extends GameTypes>(
  game: Game<T>,
  dialogue: string | DialogueFile,
  command: readonly string[],
  settings: DialogueSettings<NoInfer<T>> = {},
): Promise<CheckResult> {
  const { options, cwd, onGame, onWarning } = settings;
  if (!command[0]) throw new RangeError("The command must name a program.");
  orThrow(validate(z.int().min(1).optional(), settings.games, "games"));
  orThrow(validate(z.number().positive().optional(), settings.timeout, "timeout"));

  // These load yaml and node-pty, and every user's game is handed this entry point at start-up.
  const [{ readSpec }, { checkBySpec }] = await Promise.all([
    import("./spec.js"),
    import("./check-spec.js"),
  ]);
  const { text, name = "dialogue" }: DialogueFile =
    typeof dialogue === "string" ? { text: dialogue } : dialogue;
  const spec = orThrow(await readSpec(game, [{ name, text }], options));
  for (const warning of spec.dialogue.warnings) onWarning?.(warning);
  return checkBySpec(
    spec,
    { command, cwd },
    { ...settings, onGame: onGame && ((explanation) => onGame(flatten(explanation))) },
  );
}
