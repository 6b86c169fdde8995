import * as z from "zod";
import { hasControls } from "../base/escape.js";
import { present } from "../base/validate.js";
import type { Problem } from "../client/problem.js";
import { MOST_SEATS } from "../core/match.js";
import type { Board, GameInfo, Snapshot } from "../host/api.js";

// The length is checked before trimming, because a trimmed string keeps the original in memory.
const name = z
  .string()
  .max(40)
  .trim()
  .min(1)
  .refine((text) => !hasControls(text), "it has a control character");
const version = z.int().min(0);
const versionText = z
  .string()
  .regex(/^\d{1,9}$/, "it must be a version, such as 0")
  .transform(Number);
const outcome = z.enum(["won", "lost", "draw"]);

export const matchParams = z.object({ id: z.string() });
export const versionQuery = z.object({ version: versionText.optional() });
export const keyHeader = z.looseObject({
  "idempotency-key": z.string().min(1).max(255).optional(),
});
export const resumeHeader = z.looseObject({ "last-event-id": versionText.optional() });

export const createBody = z.strictObject({
  game: z.string(),
  options: z.unknown().optional().describe("as the game's `options` schema has them"),
  seats: z
    .array(
      z.union(
        [z.enum(["me", "invite"]), z.strictObject({ bot: z.string() })],
        'it must be "me", "invite" or {"bot": NAME}',
      ),
    )
    .max(MOST_SEATS)
    .optional(),
  name: name.optional(),
});
export const joinBody = z.strictObject({ invitation: z.string(), name: name.optional() });
export const moveBody = z
  .strictObject({
    move: z.unknown().optional().describe("as the game's `move` schema has it"),
    text: z.string().optional().describe("in place of `move`, as it is typed in the terminal"),
    expectedVersion: version.optional(),
  })
  .refine(
    ({ move, text }) => (move === undefined) !== (text === undefined),
    "it must have either move or text",
  );
export const undoBody = z.strictObject({ expectedVersion: version.optional() }).nullish();

export const snapshot = z.object({
  id: z.string(),
  game: z.string(),
  version,
  seat: z.union([z.int(), z.literal("spectator")]),
  outcome: z.enum(["playing", ...outcome.options, "over"]),
  outcomes: z.array(outcome).optional(),
  toMove: z.array(z.int()),
  canUndo: z.boolean(),
  seats: z.array(
    z.object({ joined: z.boolean(), name: z.string().optional(), bot: z.string().optional() }),
  ),
  botsStopped: z.literal(true).optional(),
  view: present,
}) satisfies z.ZodType<Snapshot>;

export const joined = snapshot.extend({ token: z.string() });
export const created = snapshot.extend({
  token: z.string().optional(),
  invitations: z.array(z.object({ seat: z.int(), invitation: z.string() })),
});

export const gameInfo = z.object({
  name: z.string(),
  title: z.string(),
  summary: z.string().optional(),
  options: z.looseObject({}),
  move: z.looseObject({}),
  seats: z.int().optional(),
  undo: z.boolean(),
  advice: z.boolean(),
  bots: z.array(z.string()),
}) satisfies z.ZodType<GameInfo>;

const styled = z.custom<Board["text"]>().describe("a string, {style, text}, or a list of these");
export const board = z.object({
  version,
  text: styled,
  news: styled.optional(),
  howToMove: z.string().optional(),
  moves: z.array(z.object({ move: present, label: z.string() })),
  hasMore: z.boolean(),
}) satisfies z.ZodType<Board>;

export const hint = z.object({
  move: present,
  text: z.string(),
  reason: z.string(),
  exact: z.boolean(),
});
export const review = z.looseObject({
  game: z.string(),
  moves: z.array(
    z.looseObject({
      version,
      seat: z.int(),
      move: present,
      best: present.optional(),
      isBest: z.boolean(),
      comment: z.string(),
      exact: z.boolean(),
    }),
  ),
});

export const problem = z.object({
  status: z.int(),
  code: z.string(),
  title: z.string(),
  detail: z.string(),
}) satisfies z.ZodType<Problem>;
