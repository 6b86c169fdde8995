import { listOf } from "../../base/phrases.js";
import { choicesFor } from "../referee/deals.js";
import { namesWinner } from "../referee/rulebook.js";
import type { PlayedGame } from "./play.js";
import type { DialogueSpec } from "./spec.js";

/** What the program or the dialogue gave no way to check, in sentences. */
export function leftOutOf(
  spec: DialogueSpec,
  played: readonly PlayedGame[],
  isOn: (rule: string) => boolean,
): string[] {
  const { dialogue, referee } = spec;
  const exchanges = played.flatMap(({ transcript }) => transcript);
  const fitted = new Set(
    exchanges.flatMap(({ finds = [] }) => finds.map(({ pattern }) => pattern)),
  );
  const unfitted = dialogue.read.filter(({ source }) => !fitted.has(source));
  const hasEnded = played.some(({ outcome }) => outcome !== undefined);
  const unasked = dialogue.again.filter(
    ({ prompt: { source } }) => hasEnded && !exchanges.some(({ prompt }) => prompt === source),
  );
  const isUnwon =
    referee.isProgram.filter((isProgram) => !isProgram).length === 1 &&
    !played.some(({ outcome }) => outcome === "won");
  return [
    ...uncaptured(spec, played),
    ...untried(spec, isOn),
    ...(referee.hooks.plant &&
    !referee.isHidden &&
    new Set(played.map(({ planted }) => JSON.stringify(planted?.setup))).size === 1
      ? ["Other puzzles: the dialogue gives the program no choice of them."]
      : []),
    ...unfitted.map(({ source }) => `What '${source}' reads: it never fitted the output.`),
    ...unasked.map(
      ({ prompt }) =>
        `Playing again: '${prompt.source}' never fitted a prompt. If a line feed follows it, add .* to it.`,
    ),
    ...(isUnwon ? ["Winning: no game was won."] : []),
  ];
}

function uncaptured(
  { referee: { fields, terms, isProgram } }: DialogueSpec,
  played: readonly PlayedGame[],
): string[] {
  const isRead = ({ name }: { name: string }): boolean =>
    terms.captured.has(name) ||
    played.some(({ turns }) => turns.some(({ shown }) => shown[name] !== undefined));
  const titled = fields.filter(({ title }) => title !== undefined);
  const kinds = new Map(
    titled.map(({ title }) => [title!, titled.filter((field) => field.title === title)]),
  );
  if (kinds.size === 0)
    kinds.set(
      "The position",
      fields.filter(({ changes }) => changes),
    );
  if (!isProgram.includes(true))
    kinds.set(
      "Who has won",
      fields.filter(({ name }) => namesWinner(name)),
    );
  return [...kinds]
    .filter(([, some]) => some.length > 0 && !some.some(isRead))
    .map(
      ([title, some]) =>
        `${title}: no pattern captures ${listOf(
          some.map(({ name }) => name),
          "or",
        )}.`,
    );
}

function untried({ referee, game }: DialogueSpec, isOn: (rule: string) => boolean): string[] {
  const illegal = referee.groups.filter(({ isIllegal }) => isIllegal).map(({ name }) => name);
  const off = illegal.filter((name) => !isOn(name));
  if (illegal.length === 0)
    return [
      `Illegal moves: none was tried, as none is known. To add some, give probes in the trials of ${game.title}.`,
    ];
  const costs = choicesFor(referee, "malformed").includes("costs") ? ", or costs," : "";
  if (off.length === illegal.length && !referee.malformed)
    return [
      `Illegal moves: none was tried. To try some, add malformed: free${costs} to the options.`,
    ];
  return off.length > 0
    ? [
        `The illegal moves of ${listOf(off, "and")}: none was tried. To try them, use --with, and any option that the rule names.`,
      ]
    : [];
}
