// What a master is sent and what it answers, in either protocol.
import * as z from "zod";
import type { Result } from "../../../base/result.js";
import { present } from "../../../base/validate.js";
import { MOST_SEATS } from "../../../core/match/match.js";
import type { Outcome, Seat, Viewer } from "../../../core/vocabulary.js";
import { optional, outcome, parseAnswer, parseMessage } from "../../../programs/protocol.js";

/** Protocol 2 adds seats, a deal and chance. */
export type Protocol = 1 | 2;

export interface StartRequest {
  readonly type: "start";
  readonly protocol: Protocol;
  readonly game: string;
  readonly options?: unknown;
  readonly seats?: number;
  readonly setup?: unknown;
  readonly viewers?: readonly Viewer[];
}

export interface MoveRequest {
  readonly type: "move";
  readonly seat?: Seat;
  readonly move: unknown;
  readonly chance?: readonly unknown[];
  readonly viewers?: readonly Viewer[];
}

export type MasterRequest = StartRequest | MoveRequest;

/** Protocol 1 has `view` and `outcome`, and protocol 2 has the lists in their place. */
export interface MasterAnswer {
  readonly type: "step" | "done";
  readonly rejected?: string;
  readonly view?: unknown;
  readonly outcome?: Outcome;
  readonly toMove?: readonly Seat[];
  readonly views?: readonly unknown[];
  readonly outcomes?: readonly Outcome[];
  readonly scores?: readonly number[];
}

const viewers = optional(z.array(z.union([z.int().min(0), z.literal("spectator")])));

const REQUESTS: Readonly<Record<string, z.ZodType<MasterRequest>>> = {
  start: z.object({
    type: z.literal("start"),
    protocol: z.literal([1, 2]),
    game: z.string(),
    options: z.unknown().optional(),
    seats: optional(z.int().min(1).max(MOST_SEATS)),
    setup: optional(z.unknown()),
    viewers,
  }),
  move: z.object({
    type: z.literal("move"),
    seat: optional(z.int()),
    move: present,
    chance: optional(z.array(z.unknown())),
    viewers,
  }),
};

const SEATED_ANSWERS: Readonly<Record<string, z.ZodType<MasterAnswer>>> = {
  step: z.object({
    type: z.literal("step"),
    toMove: z.array(z.int()),
    views: z.array(z.unknown()),
    rejected: optional(z.string()),
  }),
  done: z.object({
    type: z.literal("done"),
    outcomes: z.array(outcome),
    scores: optional(z.array(z.number())),
    views: optional(z.array(z.unknown())),
  }),
};

export function parseMasterRequest(line: string): Result<MasterRequest, string> {
  return parseMessage(line, REQUESTS);
}

export function parseMasterAnswer(line: string, protocol: Protocol): Result<MasterAnswer, string> {
  return protocol === 1 ? parseAnswer(line) : parseMessage(line, SEATED_ANSWERS);
}
