// These describe the answers for OpenAPI. The compiler holds them to the host's types.
import * as z from "zod";
import { present } from "../../base/validate.js";
import type { Problem } from "../../client/problem.js";
import type * as Api from "../../host/api.js";
import { settings, timeControl, version } from "./requests.js";

const outcome = z.enum(["won", "lost", "draw"]);
const seats = z.array(z.int());
const [bank, perMove] = timeControl.options;
const reading = { left: z.array(z.number()), running: seats };

export const snapshot = z.object({
  id: z.string(),
  game: z.string(),
  version,
  moveCount: z.int().optional(),
  seat: z.union([z.int(), z.literal("spectator")]),
  outcome: z.enum(["playing", ...outcome.options, "over"]),
  outcomes: z.array(outcome).optional(),
  scores: z.array(z.number()).optional(),
  endedBy: z.enum(["rules", "resignation", "time"]).optional(),
  calledOff: z.literal(true).optional(),
  toMove: seats,
  canUndo: z.boolean(),
  ...settings.shape,
  takeback: z.object({ seat: z.int(), moves: z.int(), awaiting: seats }).optional(),
  clock: z.union([bank.extend(reading), perMove.extend(reading)]).optional(),
  tally: z.object({ matches: z.int(), wins: z.array(z.int()) }).optional(),
  daily: z.object({ date: z.iso.date(), hints: z.int() }).optional(),
  seats: z.array(
    z.object({
      joined: z.boolean(),
      name: z.string().optional(),
      bot: z.string().optional(),
      open: z.literal(true).optional(),
      left: z.enum(["resignation", "time"]).optional(),
      standIn: z.literal(true).optional(),
    }),
  ),
  botsStopped: z.literal(true).optional(),
  view: present,
}) satisfies z.ZodType<Api.Snapshot>;

export const invitation = z.object({ seat: z.int(), invitation: z.string() });
export const invitationInfo = z.object({
  seat: z.int(),
  from: z.string().optional(),
}) satisfies z.ZodType<Api.InvitationInfo>;
export const joined = snapshot.extend({ token: z.string() });
export const created = snapshot.extend({
  token: z.string().optional(),
  invitations: z.array(invitation),
});

export const lobby = z.object({
  matches: z.array(
    settings.extend({
      id: z.string(),
      game: z.string(),
      from: z.string().optional(),
      seats: z.int(),
      open: z.int(),
    }),
  ),
  next: z.string().optional(),
  off: z.literal(true).optional(),
}) satisfies z.ZodType<Api.Lobby>;

export const gameInfo = z.object({
  name: z.string(),
  title: z.string(),
  summary: z.string().optional(),
  options: z.looseObject({}),
  move: z.looseObject({}),
  seats: z.int().optional(),
  undo: z.boolean(),
  advice: z.boolean(),
  reveals: z.literal(true).optional(),
  hidesNothing: z.literal(true).optional(),
  daily: z.looseObject({}).optional(),
  bots: z.array(z.string()),
}) satisfies z.ZodType<Api.GameInfo>;

const styled = z
  .custom<Api.Board["text"]>()
  .describe("a string, {style, text, seat?}, or a list of these");
export const board = z.object({
  version,
  text: styled,
  news: styled.optional(),
  howToMove: z.string().optional(),
  moves: z.array(z.object({ move: present, label: z.string() })),
  hasMore: z.boolean(),
}) satisfies z.ZodType<Api.Board>;

export const log = z.object({
  after: version,
  version,
  items: z.array(
    z.object({
      id: z.string(),
      version,
      type: z.enum([
        "join",
        "move",
        "undo",
        "resign",
        "hint",
        "takeback-asked",
        "takeback-agreed",
        "takeback-refused",
      ]),
      seat: z.int(),
      text: styled,
      move: present.optional(),
      events: z.array(present).optional(),
    }),
  ),
}) satisfies z.ZodType<Api.Log>;

export const solution = z.object({
  moves: z.array(z.object({ move: present, text: z.string() })).optional(),
  dealt: z.string().optional(),
}) satisfies z.ZodType<Api.Disclosure>;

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
      number: z.int().optional(),
      undone: z.literal(true).optional(),
      seat: z.int(),
      move: present,
      best: present.optional(),
      isBest: z.boolean(),
      comment: z.string(),
      exact: z.boolean(),
      unjudged: z.literal(true).optional(),
      payoff: z
        .object({ best: z.number(), played: z.number(), isScore: z.literal(true).optional() })
        .optional(),
    }),
  ),
  next: version.optional(),
});

export const problem = z.object({
  status: z.int(),
  code: z.string(),
  title: z.string(),
  detail: z.string(),
}) satisfies z.ZodType<Problem>;
