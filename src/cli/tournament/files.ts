// What a tournament writes beside its report.
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { TournamentGame, TournamentResult } from "../../arena/tournament/tournament.js";
import { orThrow } from "../../base/result.js";
import { csvOf } from "../../check/reports/csv.js";
import { formatRecord } from "../../record/record.js";
import { onFile } from "../../terminal/file-errors.js";
import { checkWritable, writeTextFile } from "../../terminal/text-file.js";
import { type Notes, withNotes } from "../notes.js";
import { seatingToSave } from "../players/seats.js";
import type { NamedPlayers } from "../values.js";

export interface Saves {
  readonly fileOf: (game: number) => string;
  write(game: TournamentGame): void;
}

/** Makes the folder. It must have no games of an earlier tournament, which these would replace. */
export function openSaves(
  folder: string,
  planned: number,
  players: NamedPlayers,
  notes: Notes,
): Saves {
  const names = orThrow(
    onFile("write to", folder, () => (mkdirSync(folder, { recursive: true }), readdirSync(folder))),
  );
  if (names.some((name) => /^game-\d+\.save$/.test(name)))
    throw new Error(`${folder} has the games of another tournament. Give --saves a new folder.`);
  const fileOf = (game: number): string =>
    join(folder, `game-${String(game).padStart(String(planned).length, "0")}.save`);
  orThrow(checkWritable(fileOf(1)));
  const whoIs = new Map(players);
  return {
    fileOf,
    write({ number, players: seated, record }) {
      const seating = Object.fromEntries(seated.map((name, seat) => [seat, whoIs.get(name)!]));
      const header = withNotes(record!.header, {
        ...notes,
        seating: seatingToSave(seating),
        players: [...seated],
      });
      orThrow(writeTextFile(fileOf(number), formatRecord({ ...record!, header })));
    },
  };
}

/** A row for each player, which ends with its row of the cross table. */
export function standingsCsv({ standings }: TournamentResult): string {
  const counts = ["games", "won", "drawn", "lost", "unfinished"] as const;
  const ratings = ["elo", "low", "high"] as const;
  const others = standings.map(({ name }) => `points against ${name}`);
  return csvOf([
    ["name", ...counts, ...ratings, "score", ...others],
    ...standings.map((standing) => [
      standing.name,
      ...counts.map((name) => standing[name]),
      ...ratings.map((name) => Number(standing[name].toFixed(1))),
      standing.score ?? "",
      ...standings.map(
        ({ name }) => standing.against.find((met) => met.name === name)?.points ?? "",
      ),
    ]),
  ]);
}
