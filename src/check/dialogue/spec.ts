import { listOf, quote } from "../../base/phrases.js";
import { seededRandom } from "../../base/random.js";
import { err, ok, type Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { Referee, Refereeing } from "../../core/referee.js";
import { type Dialogue, parseDialogue, templatesOf } from "../../programs/dialogue/dialogue.js";
import { faultInTemplate, namesIn } from "../../programs/template.js";
import { conform, type Locate, type Source } from "../../programs/yaml-file.js";

export const END_OF_INPUT = "end-of-input";
export const PLAY_AGAIN = "play-again";

/** A dialogue that has been validated against its game, with the referee for it. */
export interface DialogueSpec {
  readonly game: Game;
  readonly dialogue: Dialogue;
  readonly referee: Referee;
  /** The game's own groups of rules, and those that apply to every program. */
  readonly groups: Referee["rules"];
}

/** Reads a dialogue, and validates it against its game. `options` override the dialogue's own. */
export async function readSpec(
  game: Game,
  sources: readonly Source[],
  options: Readonly<Record<string, unknown>> = {},
): Promise<Result<DialogueSpec, string>> {
  const refereeing = await (await game.trials?.())?.referee?.();
  if (refereeing === undefined)
    return err(
      `${game.title} cannot be checked through a dialogue: it has no referee, which only some built-in games have.`,
    );
  const parsed = parseDialogue(sources);
  if (!parsed.ok) return parsed;
  const dialogue = parsed.value;
  if (dialogue.game !== undefined && dialogue.game !== game.name)
    return err(
      dialogue.at(["game"], `This dialogue is for ${quote(dialogue.game)}, not ${game.name}.`),
    );

  const stray = faultInCaptures(dialogue, refereeing);
  if (stray !== undefined) return err(stray);
  const referee = appoint(refereeing, dialogue, options);
  if (!referee.ok) return referee;
  const groups = [
    ...referee.value.rules,
    dialogue.again.length > 0
      ? { name: PLAY_AGAIN, summary: "a second game keeps nothing of the first" }
      : [],
    { name: END_OF_INPUT, summary: "the program stops when its input ends" },
  ].flat();
  const fault = faultInTemplates(dialogue, referee.value) ?? faultInGroups(dialogue, groups);
  return fault === undefined ? ok({ game, dialogue, referee: referee.value, groups }) : err(fault);
}

function appoint(
  refereeing: Refereeing,
  dialogue: Dialogue,
  given: Readonly<Record<string, unknown>>,
): Result<Referee, string> {
  const within =
    (key: string): Locate =>
    (path, message) =>
      key === "options" && (path[0] ?? "") in given
        ? `The options given: ${message}`
        : dialogue.at([key, ...path], message);
  const chosen = { ...dialogue.options, ...given };
  const options = conform(refereeing.options, chosen, within("options"), "options");
  if (!options.ok) return options;
  const spelling = conform(refereeing.spelling, dialogue.spelling, within("spelling"), "spelling");
  if (!spelling.ok) return spelling;

  const referee = refereeing.appoint({
    options: options.value,
    spelling: spelling.value,
    captured: new Set(dialogue.read.flatMap(({ names }) => names)),
    used: new Set(templatesOf(dialogue).flatMap(({ text }) => namesIn(text))),
    knowsRefusals: dialogue.refused.length > 0,
  });
  return referee.ok ? referee : err(dialogue.at([referee.error.key], referee.error.message));
}

function faultInCaptures(dialogue: Dialogue, { captures }: Refereeing): string | undefined {
  const { read, assume, at } = dialogue;
  const known = `The names are ${listOf(captures, "and")}.`;
  for (const [index, { names, source }] of read.entries()) {
    const stray = names.find((name) => !captures.includes(name));
    if (stray !== undefined)
      return at(["read", index], `Nothing is called ${quote(stray)}. ${known}`);
    if (names.length === 0)
      return at(
        ["read", index],
        `'${source}' has no capture, such as (?<${captures[0]}>.+). ${known}`,
      );
  }
  const unread = Object.keys(assume).find(
    (name) => !read.some(({ names }) => names.includes(name)),
  );
  if (unread !== undefined)
    return at(["assume", unread], `No pattern under read captures ${quote(unread)}.`);
  const misplaced = (["won", "lost", "refused"] as const).find((key) =>
    dialogue[key].some(({ names }) => names.length > 0),
  );
  return misplaced && at([misplaced], "Only patterns under read capture. Move this capture there.");
}

function faultInTemplates(dialogue: Dialogue, { plans, moveWords }: Referee): string | undefined {
  const setupWords = Object.keys(plans[0]!.deal(seededRandom(0), []).words);
  for (const { path, text } of templatesOf(dialogue)) {
    const fault = faultInTemplate(
      text,
      path[0] === "move" ? [...moveWords, ...setupWords] : setupWords,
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
