import { columns, field, paragraphs } from "../../base/layout.js";
import { count, grouped, percent } from "../../base/phrases.js";
import { flatten, lines, type Styled, styled } from "../../base/styled.js";
import { forfeitLines, repeatsLine } from "../tally.js";
import type { PlayerStanding } from "./standings.js";
import type { Sprt, TournamentResult } from "./tournament.js";

/** A tournament as `turnwise tournament` prints it, as plain text that is safe on a terminal. */
export function formatTournament(result: TournamentResult): string {
  return flatten(tournamentReport(result));
}

/** `fileOf` gives the path of a game's save. */
export function tournamentReport(
  result: TournamentResult,
  fileOf?: (game: number) => string,
): Styled {
  const { game, games, planned, standings, interrupted, lead, sprt } = result;
  const played = interrupted
    ? `Stopped after ${grouped(games)} of ${count(planned, "game")}`
    : count(games, "game");
  const headline = styled("bold", `${played} of ${game}, with each deal played from every seat.`);
  if (games === 0) return headline;
  return paragraphs([
    headline,
    standingsTable(standings),
    crossTable(standings),
    lines([seatsLine(result), ...cautions(result)]),
    ...standings.flatMap((standing) => departures(standing, fileOf)),
    lead &&
      lines([
        `Against the other, ${lead.name} is at ${signed(lead.elo)} Elo (95%: ${signed(lead.low)} to ${signed(lead.high)}).`,
        sprt && styled("bold", sprtLine(sprt)),
      ]),
  ]);
}

function standingsTable(standings: readonly PlayerStanding[]): Styled {
  const hasUnfinished = standings.some(({ unfinished }) => unfinished > 0);
  const hasScores = standings.some(({ score }) => score !== undefined);
  const occasional = <Cell>(unfinished: Cell, score: Cell): Cell[] => [
    ...(hasUnfinished ? [unfinished] : []),
    ...(hasScores ? [score] : []),
  ];
  const counts = ["games", "won", "drawn", "lost"] as const;
  return columns([
    ["player", "Elo", "95% interval", ...counts, ...occasional("unfinished", "mean score")],
    ...standings.map((each, index) => [
      `${index + 1} ${each.name}`,
      signed(each.elo),
      `${signed(each.low)} to ${signed(each.high)}`,
      ...counts.map((name) => grouped(each[name])),
      ...occasional(grouped(each.unfinished), each.score?.toFixed(2) ?? "-"),
    ]),
  ]);
}

/** Columns go by rank, since names would make a table of a few players too wide. */
function crossTable(standings: readonly PlayerStanding[]): Styled {
  return columns([
    ["points against", ...standings.map((_, index) => String(index + 1))],
    ...standings.map(({ name, against }, index) => [
      `${index + 1} ${name}`,
      ...standings.map((other) => {
        const met = against.find((each) => each.name === other.name);
        return met ? percent(met.points, met.games) : "-";
      }),
    ]),
  ]);
}

function seatsLine({ bySeat }: TournamentResult): string {
  const shares = bySeat.map(({ won, games }, seat) => `${percent(won, games)} in seat ${seat}`);
  return `Games won: ${shares.join(", ")}.`;
}

function cautions({ games, distinct, standings, bySeat }: TournamentResult): string[] {
  const repeats = repeatsLine(games, distinct, bySeat.length);
  return [
    ...(standings.some(({ unfinished }) => unfinished > 0)
      ? ["Games that reached --max-moves are unfinished, and are rated as draws."]
      : []),
    ...(repeats ? [`${repeats}\n--opening-moves varies the games.`] : []),
  ];
}

function departures(
  { name, resigned, forfeits }: PlayerStanding,
  fileOf: ((game: number) => string) | undefined,
): Styled[] {
  return [
    ...(resigned > 0 ? [`${name} resigned ${count(resigned, "game")}.`] : []),
    ...forfeits.map((forfeit) =>
      lines([
        `${name} lost ${count(forfeit.games, "game")} by ${forfeit.kind}. The first:`,
        field("game", fileOf?.(forfeit.game) ?? String(forfeit.game)),
        ...forfeitLines(forfeit),
      ]),
    ),
  ];
}

function sprtLine({ elo0, elo1, llr, bound, accepted }: Sprt): string {
  const figures = `LLR ${llr.toFixed(2)}, bounds ±${bound.toFixed(2)}`;
  if (accepted === undefined)
    return `SPRT: undecided between ${elo0} and ${elo1} Elo (${figures}).`;
  const [likely, unlikely] = accepted === "H1" ? [elo1, elo0] : [elo0, elo1];
  return `SPRT: ${accepted} accepted. The lead is nearer ${likely} than ${unlikely} Elo (${figures}).`;
}

function signed(elo: number): string {
  return `${Math.round(elo) > 0 ? "+" : ""}${Math.round(elo)}`;
}
