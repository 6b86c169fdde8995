import * as z from "zod";
import { hasControls } from "../../base/escape.js";
import { MOST_SEATS } from "../../core/match/match.js";

const DAY = 86_400;

// The length is checked before trimming, because a trimmed string keeps the original in memory.
const name = z
  .string()
  .max(40)
  .trim()
  .min(1)
  .refine((text) => !hasControls(text), "it has a control character");
export const version = z.int().min(0);
const versionText = z
  .string()
  .regex(/^\d{1,9}$/, "it must be a version, such as 0")
  .transform(Number);
const seconds = z
  .number()
  .min(0.1)
  .max(90 * DAY);

export const timeControl = z.union(
  [
    z.strictObject({ seconds, increment: z.number().min(0).max(DAY).optional() }),
    z.strictObject({ perMove: seconds }),
  ],
  'it must be {"seconds": N, "increment": N} or {"perMove": N}',
);
export const settings = z.object({
  clock: timeControl.optional(),
  takebacks: z.enum(["free", "consent", "off"]).optional(),
  hints: z.boolean().optional(),
});

export const matchParams = z.object({ id: z.string() });
export const versionQuery = z.object({ version: versionText.optional() });
export const afterQuery = z.object({ after: versionText.optional() });
export const lobbyQuery = z.object({
  after: z
    .string()
    .regex(/^\d{1,15}-[\da-f]{24}$/, "it must be the `next` of a page")
    .optional(),
  game: z.string().optional(),
});
export const keyHeader = z.object({ "idempotency-key": z.string().min(1).max(255).optional() });
export const resumeHeader = z.object({ "last-event-id": versionText.optional() });

export const createBody = z.strictObject({
  game: z.string(),
  options: z.unknown().optional().describe("as the game's `options` schema has them"),
  seats: z
    .array(
      z.union(
        [z.enum(["me", "invite", "open"]), z.strictObject({ bot: z.string() })],
        'it must be "me", "invite", "open" or {"bot": NAME}',
      ),
    )
    .max(MOST_SEATS)
    .optional(),
  name: name.optional(),
  daily: z.iso
    .date("it must be a date, such as 2027-01-31")
    .optional()
    .describe("today's date, for the puzzle of the day"),
  ...settings.shape,
});
export const invitationBody = z.strictObject({ invitation: z.string() });
export const joinBody = invitationBody.extend({ name }).partial().nullish();
export const reinviteBody = invitationBody.partial().extend({ seat: z.int() });
export const callOffBody = invitationBody.partial().nullish();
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
export const takebackBody = z.strictObject({
  agree: z.boolean(),
  expectedVersion: version.optional(),
});
