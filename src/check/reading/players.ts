// The captures that name a player, and those that tell the program's own move.
import { isList } from "../../base/json.js";
import { listOf, quote } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Dialogue } from "../../programs/dialogue/dialogue.js";
import { unmarked } from "../../programs/pty/colours.js";
import type { Fit } from "../referee/fits.js";
import { type Field, isSame, type Wording } from "../referee/referee.js";
import { playerIn, type Rulebook } from "../referee/rulebook.js";
import { isNumber } from "./parts.js";
import { isTable, type Spelling, type Table, unreadCapture } from "./spelling.js";

const USUAL_NAMES = {
  person: ["you", "human"],
  program: ["the computer", "computer", "cpu", "ai", "bot", "i"],
};

/** `cells` says how each seat's mark is written. */
export function playerFields(
  book: Rulebook,
  { players = [], at }: Dialogue,
  cells: Table = {},
): Result<Field[], string> {
  const { isProgram, hooks } = book;
  const marks = isProgram.map((_, seat) => hooks.players?.[seat] ?? String(seat + 1));
  const stranger = Object.keys(isList(players) ? {} : players).find((key) => !marks.includes(key));
  const advice = `There is no player ${quote(stranger)}. There are ${listOf(marks, "and")}.`;
  if (stranger !== undefined) return err(at(["players"], advice));
  if (marks.length === 1) return ok([]);

  // A name stays with its player, and a mark or a number with its seat.
  const given = isList(players) ? players : marks.map((mark) => players[mark] ?? []);
  const isDuel = isProgram.length === 2 && isProgram[0] !== isProgram[1];
  const ofPlayer = isProgram.map((is, player) => [
    ...(given[player] ?? []),
    ...(isDuel ? USUAL_NAMES[is ? "program" : "person"] : []),
  ]);
  const isGiven = (name: string): boolean => given.flat().some((each) => isSame(each, name));
  const ofSeat = marks.map((mark, seat) =>
    [mark, ...(cells[mark] ?? []), String(seat + 1)].filter((name) => !isGiven(name)),
  );
  const namesOf = (seats: readonly Seat[], { deal }: Fit): string[] =>
    seats.flatMap((seat) => {
      const player = playerIn(seat, book, deal);
      // A report uses the first name, and "you" says more than a seat's number.
      const usual = [ofSeat[seat]!, ofPlayer[player]!];
      return [given[player] ?? [], ...(hooks.players ? usual : usual.toReversed())].flat();
    });
  const known = [
    ...given.flat().toSorted((a, b) => b.length - a.length),
    ...ofSeat.flat(),
    ...ofPlayer.flat(),
  ];

  function field(
    name: string,
    label: string,
    seatsAt: (fit: Fit) => (readonly Seat[] | undefined)[],
  ): Field {
    return {
      name,
      isPlayer: true,
      read: (captures) => readName(name, captures.at(name === "turn" ? -1 : 0)!, known),
      expected: (fit) => seatsAt(fit).map((seats) => seats && namesOf(seats, fit)),
      agrees: (names, shown) => isList(names) && names.some((each) => isSame(each, shown)),
      say: (value) => `${[value].flat()[0] ?? "nobody"} as ${label}`,
    };
  }
  const withOutcome =
    (wanted: string) =>
    ({ moments }: Fit) => {
      const { outcomes } = moments.at(-1)!.status;
      return [outcomes && range(outcomes.length).filter((seat) => outcomes[seat] === wanted)];
    };
  return ok([
    field("first", "the first to move", ({ earlier, moments }) => [
      earlier ? undefined : moments[0]!.status.toMove,
    ]),
    field("turn", "the next to move", ({ moments }) => [
      moments.at(-1)!.status.toMove,
      moments[0]!.status.toMove,
    ]),
    field("winner", "the winner", withOutcome("won")),
    field("loser", "the loser", withOutcome("lost")),
  ]);
}

/** The one of the `known` names that a capture is, or else has among its words. */
function readName(
  capture: string,
  marked: string,
  known: readonly string[],
): Result<string, string> {
  const text = unmarked(marked);
  const spaced = (words: string): string => ` ${words.toLowerCase()} `.replace(/[\s\p{P}]+/gu, " ");
  const found =
    known.find((name) => isSame(name, text.trim())) ??
    known.find((name) => spaced(text).includes(spaced(name)));
  const advice = `which is not ${listOf([...new Set(known)], "or")}. Give each player's name under players.`;
  return found === undefined ? unreadCapture(capture, text, advice) : ok(found);
}

/** A part of the move that the program says it has made. */
export function moveField(name: string, { ofMove }: Wording, spelling?: Spelling): Field {
  // What is typed is a value's first text. The program may say any of them, or the rules' own word.
  const synonyms = Object.entries(isTable(spelling) ? spelling : {}).map(([value, texts]) =>
    isNumber(value) ? texts : [...texts, value],
  );
  return {
    name,
    changes: true,
    read: (captures) => ok(unmarked(captures.at(-1)!).trim()),
    // Where it has made none, the pattern can only rightly have fitted the typed move.
    expected({ moments }) {
      const last = moments.at(-1)!;
      return [last.move === undefined ? undefined : ofMove(last.move, last)[name.toLowerCase()]];
    },
    agrees: (right, shown) =>
      (synonyms.find(([typed]) => typed === right) ?? [right]).some((text) => isSame(text, shown)),
    say: (value) => `${name} ${String(value)} as its own move`,
  };
}
