import type { Command } from "commander";
import { range } from "../../base/sequences.js";
import type { Player } from "../../core/agents/player.js";
import { type Match, requireSeat } from "../../core/match/match.js";
import type { Seat } from "../../core/vocabulary.js";
import { runIO } from "../../terminal/console.js";
import { playAtTerminal } from "../../terminal/play.js";
import type { SaveFile } from "../../terminal/save-file.js";
import { assistantFor } from "../assistant.js";
import type { Launch } from "../game-flags.js";
import { botFor, isBotName, RUN } from "./kinds.js";

/** Who sits where, by seat: a WHO, or one of `PEOPLE`. Seats left out are people's. */
export type Seating = Readonly<Record<string, string>>;

const PEOPLE = new Set(["me", "person", "human"]);

/** A match that is about to be played at the terminal. */
export interface SeatedPlay extends Omit<Launch, "options"> {
  readonly match: Match;
  /** Gives the versions before it, if it is resumed. */
  readonly earlier?: () => readonly Match[];
  readonly seating: Seating;
  /** Is called once the players are known to be sound, so that a mistake leaves no file behind. */
  readonly openSave: () => SaveFile | undefined;
}

export async function playSeated(command: Command, play: SeatedPlay): Promise<void> {
  const { game, match, seating, openSave } = play;
  const bots = new Map<Seat, Player>();
  const others = new Map<Seat, string>();
  for (const [key, who] of Object.entries(seating)) {
    const seat = Number(key);
    requireSeat(seat, match.header.seats);
    if (!isBotName(who)) others.set(seat, who);
    else if (!PEOPLE.has(who)) bots.set(seat, await botFor(game, who, match.header.seats));
  }
  const settings = { bots, assistant: assistantFor(game) };
  if (others.size === 0)
    await runIO(playAtTerminal(game, match, { ...settings, save: openSave() }));
  else {
    const { playWithPrograms } = await import("./seated-programs.js");
    await playWithPrograms(command, play, others, (programs, save) =>
      runIO(playAtTerminal(game, match, { ...settings, programs, save })),
    );
  }
}

/** A save may go to anyone, and a command may hold a key. So a save says only that a program had the seat. */
export function seatingToSave(seating: Seating): Seating {
  return Object.fromEntries(
    Object.entries(seating).map(([seat, who]) => [seat, isBotName(who) ? who : RUN]),
  );
}

/** The seats of a save, changed by the flags. A save may come from anyone, so it never starts a program. */
export function seatingToResume(saved: Seating = {}, given: Seating = {}): Seating {
  const [seat] = Object.entries(saved).find(([each, who]) => !isBotName(who) && !given[each]) ?? [];
  if (seat === undefined) return { ...saved, ...given };
  throw new Error(
    `A program played seat ${seat}, and a save file starts none. Say who plays it now, with --seat ${seat}=WHO.`,
  );
}

/** The seat of the one person among bots, if there is just one. */
export function onlyPerson(seats: number, seating: Seating = {}): Seat | undefined {
  const people = range(seats).filter((seat) => PEOPLE.has(seating[seat] ?? "me"));
  return people.length === 1 ? people[0] : undefined;
}
