import { parseJson } from "../base/json.js";
import type { Result } from "../base/result.js";
import { flatten, lines, type Styled } from "../base/styled.js";
import type { Board, MatchClient, Problem, Snapshot } from "../client/index.js";
import { type SeatReport, reportOf, statusIn } from "./seat-report.js";

/** One answer of the log reaches no further back. */
const MOST_NEWS = 100;

/** A seat that the model has taken. It remembers what it has told, so that each answer has only news. */
export interface HeldSeat {
  look(opening?: Styled): Promise<SeatReport>;
  /** Throws the reason for a refusal, followed by the position. */
  move(text: string): Promise<void>;
  /** Returns once the seat is to move or the match is over for it, or else at the signal. */
  wait(signal: AbortSignal): Promise<void>;
  resign(): Promise<void>;
}

export function valueOf<Value>(result: Result<Value, Problem>): Value {
  if (result.ok) return result.value;
  throw new Error(result.error.detail);
}

export function holdSeat(match: MatchClient): HeldSeat {
  const told = new Set<string>();
  let shown: Snapshot | undefined;

  async function look(opening?: Styled): Promise<SeatReport> {
    const snapshot = valueOf(await match.snapshot());
    const { version } = snapshot;
    const after = Math.max(shown?.version ?? 0, version - MOST_NEWS);
    const [board, log] = await Promise.all([match.board(version), match.log(after)]);
    const news = valueOf(log).items.filter((item) => item.version <= version && !told.has(item.id));
    const texts = [...(opening ? [opening] : []), ...news.map(({ text }) => text)];
    const report = reportOf(snapshot, valueOf(board), texts);
    for (const { id } of news) told.add(id);
    shown = snapshot;
    return report;
  }

  function send(text: string, { moves, howToMove }: Board): ReturnType<MatchClient["move"]> {
    // Where the seat alone was to move, a new version is a takeback, and the move was meant for another position.
    const isAlone = shown?.toMove.length === 1 && statusIn(shown) === "your-turn";
    const expected = isAlone ? shown?.version : undefined;
    const listed = moves.find(({ label }) => label === text);
    if (listed !== undefined) return match.move(listed.move, expected);
    if (howToMove !== undefined) return match.type(text, expected);
    const json = parseJson(text);
    return match.move(json.ok ? json.value : text, expected);
  }

  return {
    look,
    async move(text) {
      const made = await send(text.trim(), valueOf(await match.board()));
      if (made.ok) return;
      const { code, detail, status } = made.error;
      if (status === 0) throw new Error(detail);
      const why = code === "StaleVersion" ? "The position has changed." : detail;
      throw new Error(flatten(lines([`The move was refused. ${why}`, (await look()).text])));
    },
    async wait(signal) {
      for await (const each of match.stream({ signal }))
        if (statusIn(valueOf(each)) !== "waiting") return;
    },
    resign: async () => void valueOf(await match.resign()),
  };
}
