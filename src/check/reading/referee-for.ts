// Sets a referee up for one dialogue, or says what is wrong with the dialogue.
import { fingerprint } from "../../base/json.js";
import { err, ok, type Result } from "../../base/result.js";
import { uniqueBy } from "../../base/sequences.js";
import type { Trials } from "../../core/capabilities/trials.js";
import type { Game } from "../../core/game.js";
import type { Dialogue } from "../../programs/dialogue/dialogue.js";
import { choicesFor } from "../referee/deals.js";
import type { Turn } from "../referee/fits.js";
import { groupsOf } from "../referee/groups.js";
import type { Field, Referee, Wording } from "../referee/referee.js";
import type { Options, Rulebook } from "../referee/rulebook.js";
import { fitsFor } from "../referee/search.js";
import { type Survey, surveyOf } from "../referee/survey.js";
import { factsOf, fieldOf } from "./fields.js";
import { partsIn } from "./parts.js";
import { moveField, playerFields } from "./players.js";
import { optionFields, readRulebook, readSpelling } from "./settings.js";
import { isTable } from "./spelling.js";
import { wordingOf } from "./words.js";

const BLANK_TURN: Turn = { typed: "", texts: {}, shown: {}, assumed: [], isRefusal: false };

/** `given` replaces the dialogue's own options. */
export function refereeFor(
  game: Game,
  trials: Trials,
  dialogue: Dialogue,
  given: Options,
): Result<Referee, string> {
  const read = readRulebook(game, trials, dialogue, given);
  if (!read.ok) return read;
  const { book, marked } = read.value;
  const { hooks, terms, isProgram } = book;
  const survey = surveyOf(book);
  const [parts, facts] = [partsIn(book, survey), factsOf(book, survey)];
  const spelling = readSpelling(dialogue, hooks, [...parts.keys(), ...facts.keys()]);
  if (!spelling.ok) return spelling;
  const wording = wordingOf(book, survey, spelling.value);

  const { tables } = spelling.value;
  const players = playerFields(book, dialogue, [tables.board, tables.cells].find(isTable));
  if (!players.ok) return players;
  // Against the program's computer, a part of the move is its own move, unless the game says otherwise.
  const moveParts = [...parts.keys()].filter(
    (name) => isProgram.includes(true) && !hooks.facts?.[name],
  );
  const shown = [
    ...players.value,
    ...[...facts]
      .filter(([name]) => !moveParts.includes(name))
      .map(([name, fact]) => fieldOf(name, fact, survey, tables)),
    ...moveParts.map((name) => moveField(name, wording, tables[name])),
  ];
  const options = optionFields(game);
  const fields = uniqueBy([...shown, ...options], ({ name }) => name);

  const rotates =
    isProgram.length > 1 && (terms.captured.has("first") || dialogue.starter !== undefined);
  const isAnnounced = ({ name }: Field): boolean =>
    marked.includes(name) ||
    (terms.options[name] === undefined &&
      name !== "first" &&
      (!hooks.facts?.[name] || hooks.announced?.includes(name) === true));
  const takesNumbers =
    wording.typesNonsense && [...parts.values()].flat().some((value) => typeof value === "number");
  const referee: Referee = {
    ...book,
    ...wording,
    ...secrecyOf(book, survey, wording),
    groups: groupsOf(book, survey, takesNumbers),
    fields,
    captured: fields.filter(({ name }) => terms.captured.has(name) || hooks.facts?.[name]),
    knowsRefusals: dialogue.refused.length + dialogue.retry.length > 0,
    announced: options.filter((field) => terms.captured.has(field.name) && isAnnounced(field)),
    open: [...(hooks.open ?? []), ...(rotates ? ["first"] : [])].filter(
      (name) => terms.options[name] === undefined && choicesFor(book, name).length > 0,
    ),
    rotates,
    canSearch: true,
    anyDeal: survey[0]!.deal,
  };

  const canSearch = !referee.isHidden || Boolean(fitsFor(referee, [BLANK_TURN], {})?.length);
  if (canSearch || !referee.isBlind) return ok({ ...referee, canSearch });
  const [secret = referee.setupWords[0]] = trials.secretFields ?? [];
  const advice = `There are too many secrets to search, so plant one with {${secret}}.`;
  return err(dialogue.at(["options"], advice));
}

function secrecyOf(
  { hooks, trials, terms }: Rulebook,
  survey: Survey,
  { ofSetup }: Wording,
): Pick<Referee, "isHidden" | "isBlind"> {
  const kindsOf = (keyOf: (match: Survey[number]) => unknown): number =>
    new Set(survey.map((match) => fingerprint(keyOf(match)))).size;
  const setups = kindsOf(({ deal }) => deal.setup);
  const isPlanted = [...terms.used].some((name) => kindsOf(({ deal }) => ofSetup(deal)[name]) > 1);
  const isDeclared = (hooks.secrets ?? trials.secretFields) !== undefined;
  return {
    isHidden: isDeclared || kindsOf(({ moments }) => moments[0]!.view) < setups,
    isBlind: setups > 1 && !isPlanted,
  };
}
