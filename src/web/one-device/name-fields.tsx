import type { JSX } from "preact";
import { Field } from "../../board/preact.js";
import type { AnySeatRequest } from "../../client/index.js";
import { countPeople } from "../setup/start.js";
import type { Names } from "./seats.js";

/** People who share a device all get a name, since a rematch moves each to another seat. */
export function namesFor(seats: readonly AnySeatRequest[], typed: Names): Names {
  if (countPeople(seats) < 2) return [];
  return seats.map((who, seat) =>
    typeof who === "object"
      ? undefined
      : typed[seat]?.trim() || `Player ${countPeople(seats.slice(0, seat + 1))}`,
  );
}

interface NameFieldsProps {
  readonly seats: readonly AnySeatRequest[];
  readonly typed: Names;
  readonly onChange: (typed: Names) => void;
}

export function NameFields({ seats, typed, onChange }: NameFieldsProps): JSX.Element | null {
  if (countPeople(seats) < 2) return null;
  const change = (seat: number, name: string): void =>
    onChange(seats.map((_, each) => (each === seat ? name : typed[each])));
  return (
    <div class="tw-seat-fields">
      {namesFor(seats, []).map(
        (usual, seat) =>
          usual && (
            <Field key={seat} label={`Name in seat ${seat}`}>
              <input
                maxLength={40}
                placeholder={usual}
                value={typed[seat] ?? ""}
                onInput={(event) => change(seat, event.currentTarget.value)}
              />
            </Field>
          ),
      )}
    </div>
  );
}
