// What each rule is worth.
import * as z from "zod";
import { listOf, quote } from "../../../base/phrases.js";
import { err, ok, type Result } from "../../../base/result.js";
import { conform, parseYaml, scalar, type Source } from "../../../programs/yaml-file.js";

/** Stands for each rule that is not named. */
const ALL = "all";

/** The rules that a check tries. */
export interface Syllabus {
  readonly on: readonly string[];
  readonly off: readonly string[];
  /** Those that are on, but that no program could show through the class's dialogue. */
  readonly unseen: readonly string[];
}

export interface Points {
  /** What each rule is worth, in the order of the reports. */
  readonly worth: ReadonlyMap<string, number>;
  readonly unseen: readonly string[];
}

/** One rule's points as they were written, and a way to say where that was. */
export interface WrittenPoints {
  readonly rule: string;
  readonly points: string;
  readonly at: (message: string) => string;
}

/** As in `basics=4,secret=1`. */
export function pointsInFlag(text: string): WrittenPoints[] {
  const items = text.split(",").filter((item) => item.trim() !== "");
  return items.map((item) => {
    const [rule = "", ...rest] = item.split("=");
    return {
      rule: rule.trim(),
      points: rest.join("=").trim(),
      at: (message) => `--points: ${message}`,
    };
  });
}

/** A line of YAML for each rule, as in `basics: 4`. */
export function pointsInFile(source: Source): Result<WrittenPoints[], string> {
  const file = parseYaml(source);
  if (!file.ok) return file;
  const { value, at } = file.value;
  const lines = conform(z.record(z.string(), scalar), value, at, "A file of points");
  if (!lines.ok) return err(at([], "A file of points has a line for each rule, such as basics: 4"));
  return ok(
    Object.entries(lines.value).map(([rule, points]) => ({
      rule,
      points,
      at: (message) => at([rule], message),
    })),
  );
}

export function pointsFor(
  given: readonly WrittenPoints[],
  syllabus: Syllabus,
): Result<Points, string> {
  const named = new Map<string, number>();
  for (const { rule, points, at } of given) {
    const fault = named.has(rule) ? `${rule} is given twice.` : faultIn(rule, points, syllabus);
    if (fault !== undefined) return err(at(fault));
    named.set(rule, Number(points));
  }
  const { on, unseen } = syllabus;
  const worth = on
    .map(
      (rule) =>
        [rule, named.get(rule) ?? (unseen.includes(rule) ? 0 : (named.get(ALL) ?? 0))] as const,
    )
    .filter(([, points]) => points > 0);
  if (worth.length === 0) return err("--points gives no rule any points.");
  return ok({ worth: new Map(worth), unseen });
}

function faultIn(rule: string, points: string, { on, off }: Syllabus): string | undefined {
  if (rule !== ALL && !on.includes(rule) && !off.includes(rule))
    return `There is no rule ${quote(rule)}. There are ${listOf(on, "and")}, and ${ALL} stands for those that are not named.`;
  if (!/^(\d{1,6}(\.\d+)?|\.\d+)$/.test(points))
    return `The points for ${rule} must be a number such as 2 or 0.5, not ${quote(points)}.`;
  return off.includes(rule) && Number(points) > 0
    ? `${rule} has points, but is not checked. Add --with ${rule}, or take its points away.`
    : undefined;
}
