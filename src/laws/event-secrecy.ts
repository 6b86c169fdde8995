import { isList, isObject } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { attempt } from "../base/result.js";
import { range } from "../base/sequences.js";
import type { Game } from "../core/game.js";
import { evolved } from "../core/match/apply.js";
import type { AnyEntry, Match } from "../core/match/match.js";
import type { Viewer } from "../core/vocabulary.js";
import { type Causes, type Course, imagine } from "./imagined.js";
import { disguised, type Inspection } from "./inspection.js";
import { Breach } from "./laws.js";
import { differenceOf, isSame } from "./same.js";
import { nameOf, viewersOf } from "./views.js";

/** How many alternatives of each kind are tried. */
const TRIES = 3;

/** The same causes but for one, which the viewer cannot see. */
interface Alternative {
  /** The difference, as a sentence begins. */
  readonly how: string;
  readonly change: Partial<Causes>;
  /** Whether the difference may be wiped out by a new deal, so that showing it is harmless. */
  readonly mayPass: boolean;
}

/**
 * What an event tells a viewer about the position after it must be in their view. So if an
 * alternative leads to another state with the same view, its events must look the same.
 */
export function inspectEventSecrecy(inspection: Inspection, match: Match, entry: AnyEntry): void {
  const { game, random } = inspection;
  const causes = { before: match.state, entry, seed: random.int(2 ** 32) };
  const real = imagine(game, causes);
  if (real === undefined) return;

  for (const viewer of viewersOf(match)) {
    const looksSame = (one: unknown, other: unknown): boolean =>
      isSame(game.view(one, viewer), game.view(other, viewer));
    for (const { how, change, mayPass } of alternativesTo(inspection, real, viewer)) {
      const other = imagine(game, { ...causes, ...change });
      if (other === undefined) continue;
      const [seen, otherwise] = [seenOf(game, real, viewer), seenOf(game, other, viewer)];
      const difference = differenceOf("events", seen, otherwise);
      if (difference === undefined || isSame(real.after, other.after)) continue;
      if (!looksSame(real.before, other.before) || !looksSame(real.after, other.after)) continue;
      if (mayPass && isOnlyOfThePast(game, real, other, viewer)) continue;
      throw new Breach(
        "secrecy",
        `${how}, ${nameOf(viewer)} has the same view of another position, but viewEvent tells the two apart: ${difference}. ` +
          "If that is a secret, leave it out in viewEvent. If it is meant to be seen, put it in the view too, so that bots and a reloaded page know it.",
      );
    }
  }
}

function* alternativesTo(
  inspection: Inspection,
  { before, entry, draws }: Course,
  viewer: Viewer,
): Iterable<Alternative> {
  const { game, random } = inspection;
  for (const redrawn of random.shuffle(range(draws)).slice(0, TRIES))
    yield { how: "With other chance", change: { redrawn }, mayPass: false };

  if (entry.type === "move" && entry.seat !== viewer) {
    const listed = [...game.moves(game.view(before, entry.seat), entry.seat)];
    for (const move of random.shuffle(listed).slice(0, TRIES)) {
      const how = `With ${quote(move)} in place of ${quote(entry.move)}`;
      yield { how, change: { entry: { ...entry, move } }, mayPass: draws > 0 };
    }
  }

  for (let tried = 0; tried < TRIES; tried++) {
    const double = disguised(inspection, before, viewer);
    if (double !== undefined)
      yield { how: "From a disguised position", change: { before: double }, mayPass: true };
  }
}

/** The seen events, each in the place of its event, with `null` for those that are not seen. */
function seenOf(game: Game, { events, entry }: Course, viewer: Viewer): unknown[] {
  return events.map((event) => game.viewEvent!(event, viewer, entry.seat) ?? null);
}

/**
 * Whether the other events could have been seen on the way to the real position, so that they tell
 * nothing about it. That is so at a showdown: the states then differ in the new deal, or in a secret
 * that was not shown. The witness is a blend of the two courses, on which the rules may throw.
 */
function isOnlyOfThePast(game: Game, real: Course, other: Course, viewer: Viewer): boolean {
  const otherwise = seenOf(game, other, viewer);
  const events = blend(real.events, other.events, seenOf(game, real, viewer), otherwise);
  if (!isList(events)) return false;
  const found = attempt(() => {
    const before = blend(
      other.before,
      real.before,
      evolved(game, other.before, events),
      real.after,
    );
    const witness = imagine(game, { ...other, before });
    return (
      witness !== undefined &&
      isSame(seenOf(game, witness, viewer), otherwise) &&
      isSame(evolved(game, before, events), real.after)
    );
  });
  return found.ok && found.value;
}

/** `base`, but with the parts of `patch` in those places where `one` and `other` differ. */
function blend(base: unknown, patch: unknown, one: unknown, other: unknown): unknown {
  if (isSame(one, other)) return base;
  if (isList(base) && isList(patch) && isList(one) && isList(other)) {
    if ([patch, one, other].some(({ length }) => length !== base.length)) return patch;
    return base.map((item, at) => blend(item, patch[at], one[at], other[at]));
  }
  if (!isObject(base) || !isObject(patch) || !isObject(one) || !isObject(other)) return patch;
  const keys = Object.keys({ ...base, ...patch });
  return Object.fromEntries(
    keys.map((key) => [key, blend(base[key], patch[key], one[key], other[key])]),
  );
}
