import type { JSX } from "preact";
import { range } from "../../base/sequences.js";
import { Field } from "../../board/preact.js";
import type { AnySeatRequest } from "../../client/index.js";
import { WORDS } from "../wording/mode-words.js";

/**
 * The chosen seats, for a number of players that may have changed since. If your seat has gone, you
 * have the last one. A seat is open only beside yours, since only a player can keep it in the lobby.
 */
export function fitted(
  chosen: readonly AnySeatRequest[],
  length: number,
  usual: AnySeatRequest,
  hasLobby: boolean,
): AnySeatRequest[] {
  const mine = Math.min(chosen.indexOf("me"), length - 1);
  return range(length).map((seat) => {
    const who = seat === mine ? "me" : (chosen[seat] ?? usual);
    return who === "open" && !(hasLobby && mine >= 0) ? "invite" : who;
  });
}

interface SeatsProps {
  readonly seats: readonly AnySeatRequest[];
  readonly bots: readonly string[];
  readonly hasLobby: boolean;
  readonly onChange: (seats: readonly AnySeatRequest[]) => void;
}

export function SeatFields({ seats, bots, hasLobby, onChange }: SeatsProps): JSX.Element {
  const mine = seats.indexOf("me");

  function choose(seat: number, who: AnySeatRequest): void {
    // There is only one of you, so you change places with whoever had the seat.
    const vacated = who === "me" && mine >= 0 ? seats.with(mine, seats[seat]!) : seats;
    onChange(vacated.with(seat, who));
  }

  return (
    <div class="tw-seat-fields">
      {seats.map((who, seat) => {
        const open: AnySeatRequest[] = hasLobby && mine >= 0 && seat !== mine ? ["open"] : [];
        const among: AnySeatRequest[] = ["me", "invite", ...open, ...bots.map((bot) => ({ bot }))];
        return (
          <Field key={seat} label={`Seat ${seat}`}>
            <select
              value={labelOf(who)}
              onChange={(event) => choose(seat, among[event.currentTarget.selectedIndex]!)}
            >
              {among.map(labelOf).map((label) => (
                <option key={label}>{label}</option>
              ))}
            </select>
          </Field>
        );
      })}
    </div>
  );
}

const LABELS = {
  me: "You",
  invite: WORDS.friend,
  open: "Anyone, from the lobby",
};

function labelOf(who: AnySeatRequest): string {
  return typeof who === "object" ? `Bot: ${who.bot}` : LABELS[who];
}
