import { useState } from "preact/hooks";
import { usePolling } from "../hooks/polling.js";
import { today } from "./dates.js";

/** A timer that was set for midnight would be wrong after a sleep or a flight. */
const LOOK_EVERY_MS = 1000;

export function useToday(): string {
  const [date, setDate] = useState(today);
  usePolling(async () => (setDate(today()), LOOK_EVERY_MS), []);
  return date;
}
