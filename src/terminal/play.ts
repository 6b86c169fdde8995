import type { Random } from "../base/random.js";
import { attempt, err, type Result } from "../base/result.js";
import { styled } from "../base/styled.js";
import type { Player } from "../core/agents/player.js";
import type { Hint } from "../core/capabilities/strategies.js";
import type { Game } from "../core/game.js";
import { applyMove } from "../core/match/apply.js";
import {
  type AnyEntry,
  endingOf,
  type Header,
  type Match,
  randomAt,
  statusOf,
} from "../core/match/match.js";
import type { Disclosure } from "../core/shown/disclosure.js";
import type { Seat } from "../core/vocabulary.js";
import type { Aside } from "../master/ask-person.js";
import type { IO } from "../master/io.js";
import { commandsOf, introOf, rulesOf, textOf } from "../master/narration.js";
import { playMatch, type SeatedPrograms } from "../master/play-match.js";
import { whyUnstorable } from "../record/stored.js";
import { disclosureText } from "./disclosure.js";
import { warn } from "./messages.js";
import type { SaveFile } from "./save-file.js";

export interface TerminalSettings {
  readonly bots?: ReadonlyMap<Seat, Player>;
  readonly programs?: SeatedPrograms;
  readonly save?: SaveFile;
  readonly assistant: Assistant;
}

/** What the terminal asks of the bots and solvers. */
export interface Assistant {
  hint(view: unknown, seat: Seat, random: Random): Promise<Result<Hint<unknown>, string>>;
  /** The bot for a seat that has left a match of this many seats. */
  standIn(seats: number): Promise<Player>;
  disclose(header: Header): Promise<Disclosure>;
}

/** A match as the command line plays it: with `help`, `hint` and `resign`, and saved move by move. */
export function playAtTerminal(
  game: Game,
  match: Match,
  { bots, programs, save, assistant }: TerminalSettings,
): IO<boolean> {
  const asides = new Map<string, Aside<unknown>>();
  let latest = match;
  function wordsFor(seat: Seat | undefined): string[] {
    const isMove = seat !== undefined && isResignAMove(game, latest, seat);
    return [...asides.keys(), isMove ? "/resign" : "resign"];
  }
  asides.set("help", (_, seat) => [rulesOf(game), "\n", commandsOf(game, wordsFor(seat))]);
  asides.set("hint", async (view, seat) => {
    const found = await assistant.hint(
      view,
      seat,
      randomAt(match.header.seed, latest.version, "hint"),
    );
    if (!found.ok) return found.error;
    const { move, reason, exact } = found.value;
    const written = textOf(game).format(move, view, seat);
    // Without text it is JSON, which has quotation marks of its own.
    const typed = styled("bold", game.text ? `"${written}"` : written);
    return ["Hint: ", typed, ` ${reason}.`, exact ? "" : " (Not exact.)"];
  });
  function onEntry(entry: AnyEntry, after: Match): void {
    latest = after;
    if (save) keep(save, game, entry, after);
  }
  return playMatch(game, match, {
    opening: introOf(game, wordsFor(statusOf(game, match).toMove?.[0])),
    asides,
    bots,
    programs,
    onEntry,
    resigning: {
      standIn: () => assistant.standIn(match.header.seats),
      onResign: onEntry,
      disclose: async () => disclosureText(await assistant.disclose(match.header)),
    },
  });
}

function isResignAMove(game: Game, match: Match, seat: Seat): boolean {
  // Nobody has typed it, so a `parse` that throws on it must not end the game.
  const isAccepted = attempt(() => {
    const move = textOf(game).parse("resign", game.view(match.state, seat), seat);
    return move.ok && applyMove(game, match, seat, move.value).ok;
  });
  return isAccepted.ok && isAccepted.value;
}

function keep(save: SaveFile, game: Game, entry: AnyEntry, match: Match): void {
  const fault = whyUnstorable(game, match);
  const saved = fault === undefined ? save.append(entry) : err(fault);
  // Playing on would lose every later move too.
  if (!saved.ok) throw new Error(saved.error);
  const ending = endingOf(game, match);
  const noted = ending && save.noteEnding(ending, match.resignations);
  if (noted?.ok === false) warn(`${noted.error} Every move is saved.`);
}
