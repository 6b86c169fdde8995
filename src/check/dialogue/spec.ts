import { listOf, quote } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import {
  type Dialogue,
  parseDialogue,
  READING_KEYS,
  templatesOf,
} from "../../programs/dialogue/dialogue.js";
import { faultInTemplate, namesIn } from "../../programs/template.js";
import type { Source } from "../../programs/yaml-file.js";
import { refereeFor } from "../reading/referee-for.js";
import { keepsSecret, type Referee } from "../referee/referee.js";
import type { Group, Options } from "../referee/rulebook.js";

export const END_OF_INPUT = "end-of-input";
export const PLAY_AGAIN = "play-again";

/** A dialogue that has been validated against its game, with the referee for it. */
export interface DialogueSpec {
  readonly game: Game;
  readonly dialogue: Dialogue;
  readonly referee: Referee;
  /** The options that replace the dialogue's own. */
  readonly given: Options;
  /** The game's own groups of rules, and those that apply to every program. */
  readonly groups: readonly Group[];
  /** Set where a student wrote the patterns. Only these can then pass off last words as no crash. */
  readonly trusted?: Dialogue;
}

/** Reads a dialogue, and validates it against its game. `options` override the dialogue's own. */
export async function readSpec(
  game: Game,
  sources: readonly Source[],
  options: Options = {},
): Promise<Result<DialogueSpec, string>> {
  const parsed = parseDialogue(sources);
  return parsed.ok ? specOf(game, parsed.value, options) : parsed;
}

export async function specOf(
  game: Game,
  dialogue: Dialogue,
  options: Options,
): Promise<Result<DialogueSpec, string>> {
  if (dialogue.game !== undefined && dialogue.game !== game.name)
    return err(
      dialogue.at(["game"], `This dialogue is for ${quote(dialogue.game)}, not ${game.name}.`),
    );

  const built = refereeFor(game, (await game.trials?.()) ?? {}, dialogue, options);
  if (!built.ok) return built;
  const referee = built.value;
  const groups = [
    ...referee.groups.map((group) => ({
      ...group,
      optional: group.optional || (group.isIllegal && !referee.malformed),
    })),
    ...(dialogue.again.length > 0
      ? [{ name: PLAY_AGAIN, summary: "a second game keeps nothing of the first" }]
      : []),
    { name: END_OF_INPUT, summary: "the program stops when its input ends" },
  ];
  const fault =
    faultInCaptures(dialogue, referee) ??
    faultInTemplates(dialogue, referee) ??
    faultInGroups(dialogue, groups);
  return fault === undefined ? ok({ game, dialogue, referee, given: options, groups }) : err(fault);
}

/** The rules about something that the dialogue does not capture, which no program can show to hold. */
export function unseenRules({ groups, referee }: DialogueSpec): string[] {
  const isSeen = (group: Group): boolean =>
    !group.about ||
    "inMove" in group ||
    "inSetup" in group ||
    referee.captured.some(({ name }) => group.about!.includes(name));
  return groups.filter((group) => !isSeen(group)).map(({ name }) => name);
}

function faultInCaptures(dialogue: Dialogue, referee: Referee): string | undefined {
  const { read, assume, at } = dialogue;
  const { fields, terms } = referee;
  const signs = fields.filter(({ changes }) => changes).map(({ name }) => name);
  const names = [...new Set([...signs, ...fields.map(({ name }) => name)])];
  const known = `The names are ${listOf(names, "and")}.`;
  for (const key of READING_KEYS) {
    for (const [index, pattern] of dialogue[key].entries()) {
      const stray = pattern.names.find((name) => !names.includes(name));
      if (referee.isProgram.length > 1 && referee.moveWords.includes(stray ?? ""))
        return at(
          [key, index],
          `To capture the program's own ${stray}, say under seats which it plays, as in [person, program].`,
        );
      if (stray !== undefined)
        return at([key, index], `Nothing is called ${quote(stray)}. ${known}`);
    }
  }
  const idle = read.findIndex((pattern) => pattern.names.length === 0);
  if (idle !== -1)
    return at(
      ["read", idle],
      `'${read[idle]!.source}' has no capture, such as (?<${names[0]}>.+). ${known}`,
    );
  const unread = Object.keys(assume).find((name) => !terms.captured.has(name));
  if (unread !== undefined)
    return at(["assume", unread], `No pattern under read captures ${quote(unread)}.`);
  const isUnseen = keepsSecret(referee) || referee.isProgram.includes(true);
  if (isUnseen && signs.length > 0 && !signs.some((name) => terms.captured.has(name)))
    return at(
      ["read"],
      `To follow this program, a pattern must capture one of ${listOf(signs, "or")}.`,
    );
  return undefined;
}

function faultInTemplates(
  dialogue: Dialogue,
  { moveWords, setupWords }: Referee,
): string | undefined {
  for (const { path, text } of templatesOf(dialogue)) {
    const isOfMove = path[0] === "move" || path[0] === "retry";
    const fault = faultInTemplate(
      text,
      isOfMove ? [...new Set([...moveWords, ...setupWords])] : setupWords,
    );
    if (fault !== undefined) return dialogue.at(path, fault);
  }
  const typed = dialogue.move.flatMap(({ lines }) => lines.flatMap(namesIn));
  if (typed.some((name) => moveWords.includes(name))) return undefined;
  return dialogue.at(
    ["move"],
    `What is typed must hold the move, as in 'Your move:': '{${moveWords[0]}}'.`,
  );
}

function faultInGroups(dialogue: Dialogue, groups: DialogueSpec["groups"]): string | undefined {
  const names = groups.map(({ name }) => name);
  for (const key of ["with", "without"] as const) {
    const stray = dialogue[key].find((name) => name !== "all" && !names.includes(name));
    if (stray !== undefined)
      return dialogue.at(
        [key],
        `There is no group of rules ${quote(stray)}. There are ${listOf(names, "and")}.`,
      );
  }
  return undefined;
}
