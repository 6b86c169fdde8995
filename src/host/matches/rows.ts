// The JSON that the host keeps in a journal. Tokens, invitations and keys are stored as hashes.
import * as z from "zod";
import { storedOutcomes, storedScores } from "../../record/ending.js";
import { storedEntry, storedHeader } from "../../record/stored.js";
import type { Settings } from "../api.js";

/** A seat as the header has it. A join has the fields that it changes. */
export const occupant = z
  .object({
    token: z.string(),
    invitation: z.string(),
    bot: z.string(),
    name: z.string(),
    salt: z.string(),
    /** Anyone may take the seat. */
    isOpen: z.boolean(),
    /** Its person has a token from the match before, and has yet to come to this one. */
    isAwaited: z.boolean(),
    /** The match's version, and in a match with a clock the play time, when its person joined. */
    joinVersion: z.int(),
    joinTime: z.number(),
  })
  .partial();
export type Occupant = z.output<typeof occupant>;

/** Each seat's milliseconds at the play time `at`. */
const clockReading = z.object({ at: z.number(), left: z.array(z.number()) });
export type ClockReading = z.output<typeof clockReading>;

const settings: z.ZodType<Settings> = z.object({
  clock: z
    .union([
      z.object({ seconds: z.number(), increment: z.number().optional() }),
      z.object({ perMove: z.number() }),
    ])
    .optional(),
  takebacks: z.enum(["free", "consent", "off"]).optional(),
  hints: z.boolean().optional(),
});

/** What is fixed for a match beside its game and seats. `tally` counts the matches before it. */
const terms = z.object({
  settings: settings.default({}),
  from: z.string().optional(),
  /** The date whose puzzle it is. */
  daily: z.string().optional(),
  tally: z.object({ matches: z.int(), wins: z.array(z.int()) }).optional(),
});
export type Terms = z.output<typeof terms>;

/** What answers a retry of the request that created a match. `request` is a hash. */
const creation = z.object({ salt: z.string(), request: z.string() });
export type Creation = z.output<typeof creation>;

/** Format 2 marks a match with settings, which a server that knows only format 1 would ignore. */
export const headerRow = z.object({
  format: z.literal([1, 2]),
  header: storedHeader,
  seats: z.array(occupant),
  terms: terms.prefault({}),
  clocks: clockReading.optional(),
  options: z.unknown().optional(),
  creation: creation.optional(),
});
export type StoredHeaderRow = z.output<typeof headerRow>;

/** Each entry records its game's version, and the last its ending, because the game may change. */
export const entryRow = z.object({
  entry: storedEntry,
  gameVersion: z.int(),
  key: z.string().optional(),
  clocks: clockReading.optional(),
  /** The move was made for a seat whose time had run out. */
  isTimeout: z.literal(true).optional(),
  outcomes: storedOutcomes.optional(),
  scores: storedScores.optional(),
});
export type EntryRow = z.output<typeof entryRow>;

/** Something that happened to a seat while the match stood at `version`. */
export const note = z.object({
  type: z.enum([
    "hint",
    "takeback-asked",
    "takeback-agreed",
    "takeback-refused",
    "invitation",
    "clock-restart",
  ]),
  seat: z.int(),
  version: z.int(),
  key: z.string().optional(),
  /** The seat's new invitation. */
  invitation: z.string().optional(),
  /** The play time from which the turn is timed again. */
  time: z.number().optional(),
});
export type MatchNote = z.output<typeof note>;
