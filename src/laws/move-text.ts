import { isObject } from "../base/json.js";
import { quote } from "../base/phrases.js";
import type { Result } from "../base/result.js";
import type { Match } from "../core/match/match.js";
import type { Seat } from "../core/vocabulary.js";
import { call, requireReturn } from "./guarded.js";
import type { Inspection } from "./inspection.js";
import { Breach } from "./laws.js";
import { requireSame } from "./same.js";

/** The terminal takes these words as commands, so no move may be written as one. */
const COMMAND = /^(?:[qQ]uit|[hH]elp|[hH]int|[uU]ndo)$/;
const JUNK = ["", "quit", "?", "-1", "1 2 3", "99999", "é"];

/** Each move must read back from its text, and no line may make `parse` throw. */
export function inspectText(
  { game, random, onTested }: Inspection,
  match: Match,
  seat: Seat,
  moves: readonly unknown[],
): void {
  const { text } = game;
  if (text === undefined) return;
  onTested("move-text");
  const view = game.view(match.state, seat);
  const parse = (line: string): Result<unknown, string> => {
    const read = call(`text.parse, on ${quote(line)},`, { view }, () =>
      text.parse(line.trim(), view, seat),
    );
    return requireReturn(
      "text.parse",
      "ok(move) or err(message)",
      read,
      isObject(read) && typeof read.ok === "boolean",
    );
  };

  for (const move of moves) {
    const line = call("text.format", { move }, () => text.format(move, view, seat));
    requireReturn("text.format", "text", line, typeof line === "string");
    const written = `${quote(move)} is written ${quote(line)}`;
    if (line.includes("\n") || COMMAND.test(line))
      throw new Breach("move-text", `${written}, which cannot be typed as a move.`);
    const read = parse(line);
    if (!read.ok) throw new Breach("move-text", `${written}, which parse refuses: ${read.error}`);
    requireSame(
      "move-text",
      "move",
      move,
      read.value,
      `${written}, which reads back as another move`,
    );
    if (move === moves[0]) for (const junk of [random.pick(JUNK), line.slice(0, -1)]) parse(junk);
  }
}
