import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { attempt, err, mapError, type Result } from "../../base/result.js";
import type { GameInfo } from "../../client/index.js";
import type { OwnBoard } from "../boards/load.js";
import { useLoaded } from "../hooks/task.js";
import { DeadEnd } from "../parts/dead-ends.js";
import { Loading } from "../parts/loading.js";
import { server } from "../requests/connection.js";
import { linkTo, type Place } from "../route.js";
import { saveSeat } from "../saved/saved-seats.js";
import { decodeOptions } from "./encoding.js";

const DAMAGED = "It may have been cut short. Ask for the whole of it again.";
/** The server's own words name fields, and whoever opened the link never saw those. */
const REFUSED =
  "The game does not accept it. It may have been changed, or be for another version of the game.";

interface PuzzleProps {
  readonly game: GameInfo;
  readonly board: OwnBoard;
  readonly encoded: string;
}

/** Starts the puzzle of an address, and replaces the address, so that Back or a reload starts no other. */
export function OpenPuzzle(props: PuzzleProps): JSX.Element {
  const started = useLoaded(() => start(props), []);
  useLayoutEffect(() => {
    if (started?.ok) location.replace(linkTo.match(started.value));
  }, [started]);
  if (started?.ok !== false) return <Loading />;
  return <DeadEnd title="This link opens no puzzle">{started.error}</DeadEnd>;
}

async function start({ game, board, encoded }: PuzzleProps): Promise<Result<Place, string>> {
  const decoded = decodeOptions(encoded);
  if (!decoded.ok) return err(DAMAGED);
  const options = decoded.value;

  // The server checks the options first, since a board trusts their type.
  const counted = await server.seats(game.name, options);
  if (!counted.ok || counted.value.seats !== 1) return err(REFUSED);
  const fault = attempt(() => board.faultInOptions?.(options));
  if (fault.ok && fault.value) return err(fault.value);

  const created = await server.create(game.name, { options });
  if (created.ok) saveSeat(created.value, { token: created.value.token, options });
  return mapError(created, ({ status, detail }) => (status === 422 ? REFUSED : detail));
}
