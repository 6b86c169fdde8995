// How the model comes by its seats. It does so through the HTTP API alone, and so can learn no more than a seat.
import { listOf, quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import { lines, type Styled } from "../base/styled.js";
import { type Client, connect, type GameInfo, type SeatRequest } from "../client/index.js";
import { fragmentOf, parseFragment } from "../client/links.js";
import { requireSeat } from "../core/match/match.js";
import { type HeldSeat, holdSeat, valueOf } from "./held-seat.js";
import { type SeatReport, seatsLine } from "./seat-report.js";

export const PERSON = "person";
/** In seconds. An MCP client gives up on a tool after a minute. */
const PATIENCE = 5;

/** Where matches are started. */
export interface Home {
  /** It ends with a slash. */
  readonly address: string;
  /** A server that the user chose. It outlives this process, and links to any other are refused. */
  readonly isChosen: boolean;
}

export interface NewSeat {
  readonly game: string;
  readonly options?: unknown;
  readonly seat?: number;
  readonly opponents?: readonly string[];
  readonly name?: string;
}

export interface SeatKeeper {
  games(): Promise<readonly GameInfo[]>;
  start(request: NewSeat): Promise<SeatReport>;
  join(link: string, name?: string): Promise<SeatReport>;
  /** By the match's id. The default is the latest. */
  seat(id?: string): HeldSeat;
}

export function seatKeeper(home: Home): SeatKeeper {
  const held = new Map<string, HeldSeat>();
  let latest: string | undefined;
  const clientOf = (address: string): Client => connect(address, { patience: PATIENCE });

  async function games(): Promise<readonly GameInfo[]> {
    const listed = await clientOf(home.address).games();
    if (listed.ok) return listed.value;
    throw new Error(`${home.address} gave no list of games. ${listed.error.detail}`);
  }

  async function sitDown(
    address: string,
    id: string,
    token: string,
    notes: readonly Styled[],
  ): Promise<SeatReport> {
    const client = clientOf(address);
    const match = client.match(id, token);
    const [snapshot, { howToMove }] = [
      valueOf(await match.snapshot()),
      valueOf(await match.board()),
    ];
    const info = valueOf(await client.games()).find(({ name }) => name === snapshot.game);
    const outlasts = home.isChosen || address !== home.address;
    const way = `To return after a restart, give join_match this link, and show it to nobody: ${address}${fragmentOf({ id, token })}`;
    const seat = holdSeat(match);
    held.set(id, seat);
    latest = id;
    const rules = [info?.title, info?.summary, howToMove];
    return seat.look(
      lines([...rules, seatsLine(snapshot), ...notes, outlasts ? way : undefined, ""]),
    );
  }

  function seatIn(id: string | undefined = latest): HeldSeat {
    if (id === undefined) throw new Error("You are in no match. Call start_match or join_match.");
    const seat = held.get(id);
    if (seat !== undefined) return seat;
    throw new Error(
      `You have no seat in ${quote(id)}, only in ${listOf([...held.keys()], "and") || "none"}.`,
    );
  }

  return {
    games,
    seat: seatIn,
    async start({ game, options, seat: own = 0, opponents = [], name }) {
      const { address } = home;
      const client = clientOf(address);
      const usual = (await games()).find((each) => each.name === game)?.bots[0] ?? PERSON;
      const count = valueOf(await client.seats(game, options)).seats;
      requireSeat(own, count);
      if (opponents.length >= Math.max(2, count))
        throw new Error(
          `This match has ${count} seats, which is too few for ${opponents.length} opponents.`,
        );
      const seats = range(count - 1)
        .map((index) => opponents[index] ?? opponents.at(-1) ?? usual)
        .map((who): SeatRequest => (who === PERSON ? "invite" : { bot: who }))
        .toSpliced(own, 0, "me");
      const terms = { options, seats, name, takebacks: "off" } as const;
      const { id, token, invitations } = valueOf(await client.create(game, terms));
      const links = invitations.map(
        ({ seat, invitation }) =>
          `Give this link to the person who is to have Seat ${seat}: ${address}${fragmentOf({ id, invitation })}`,
      );
      return sitDown(address, id, token!, links);
    },
    async join(link, name) {
      const url = URL.canParse(link) ? new URL(link) : undefined;
      const given = url && parseFragment(url.hash);
      if (url === undefined || given === undefined)
        throw new Error(
          "That is no invitation link. One looks like https://…/#/join/MATCH/SECRET.",
        );
      const address = new URL(".", url).href;
      if (home.isChosen && address !== home.address)
        throw new Error(`Only matches at ${home.address} can be joined.`);
      // A second seat would show the model a second hand.
      const taken = held.get(given.id);
      if (taken !== undefined) {
        latest = given.id;
        return taken.look("You have a seat in this match already.");
      }
      const token =
        given.token ??
        valueOf(await clientOf(address).match(given.id).join(given.invitation, name)).token;
      return sitDown(address, given.id, token, []);
    },
  };
}
