import { DAY, HOUR, MINUTE } from "../../wording/terms.js";

/** A clock's face. It is rounded up, so that "0:00" means that the time is gone. */
export function clockFace(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const of = (unit: number, within: number): number => Math.floor((whole % within) / unit);
  if (whole >= DAY) return `${of(DAY, Infinity)} d ${of(HOUR, DAY)} h`;
  if (whole >= HOUR) return `${of(HOUR, DAY)} h ${of(MINUTE, HOUR)} min`;
  return `${of(MINUTE, HOUR)}:${String(of(1, MINUTE)).padStart(2, "0")}`;
}
