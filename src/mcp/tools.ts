import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { isDeeperThan, isObject } from "../base/json.js";
import { count, listOf, quote } from "../base/phrases.js";
import type { GameInfo } from "../client/index.js";
import type { HeldSeat } from "./held-seat.js";
import { PERSON, type SeatKeeper } from "./seat-keeper.js";
import type { SeatReport } from "./seat-report.js";

// In seconds. An MCP client gives up on a tool after a minute.
const AFTER_MOVE = 10;
const LONGEST_WAIT = 45;

const INSTRUCTIONS =
  "Play turn-based games, in one seat of each match. Begin with list_games and start_match, or with " +
  "join_match if you were given a link. Then call make_move on your turn, and wait_for_turn otherwise, " +
  "until the match is over.";

const match = z.string().optional().describe("The match's id. The default is your latest.");
const name = z.string().optional().describe("The name that other players see.");
/** Writing a deeper value as JSON could overflow the stack, and no server would take it. */
const isShallow = z.refine((value) => !isDeeperThan(value, 1000), "it nests too deeply");
const READS = { readOnlyHint: true };
const ADDS = { destructiveHint: false };

const outputSchema = z.object({
  match: z.string(),
  seat: z.int(),
  status: z.enum(["your-turn", "waiting", "left", "won", "lost", "draw"]),
  scores: z.array(z.number()).optional(),
  moves: z.array(z.string()),
  text: z.string(),
});

/** A tool that throws gives the model its message as an error. */
export function mcpServer(keeper: SeatKeeper, version: string): McpServer {
  const server = new McpServer({ name: "turnwise", version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    "list_games",
    {
      description:
        "List the games that you can start, with their bots and the names of their options.",
      inputSchema: z.object({
        game: z.string().optional().describe("Show only this game, with its options in full."),
      }),
      annotations: READS,
    },
    async ({ game }) => ({
      content: [{ type: "text", text: listing(await keeper.games(), game) }],
    }),
  );

  server.registerTool(
    "start_match",
    {
      description:
        "Start a match: alone, against bots, or against people, for whom you get links to pass on.",
      inputSchema: z.object({
        game: z.string().describe("A name from list_games."),
        options: z
          .record(z.string(), z.unknown())
          .check(isShallow)
          .optional()
          .describe("The game's options."),
        seat: z.int().min(0).optional().describe("Your seat. The default is 0."),
        opponents: z
          .array(z.string())
          .optional()
          .describe(
            `A bot's name or "${PERSON}" for each other seat. The last fills the rest. The default is the game's first bot.`,
          ),
        name,
      }),
      outputSchema,
      annotations: ADDS,
    },
    async (request) => answer(await keeper.start(request)),
  );

  server.registerTool(
    "join_match",
    {
      description: "Take a seat in a match, by the invitation link that a person gave you.",
      inputSchema: z.object({ link: z.string().describe("The whole link."), name }),
      outputSchema,
      annotations: ADDS,
    },
    async (request) => answer(await keeper.join(request.link.trim(), request.name)),
  );

  server.registerTool(
    "look",
    {
      description:
        "Show the position as your seat sees it, what has happened, and your legal moves.",
      inputSchema: z.object({ match }),
      outputSchema,
      annotations: READS,
    },
    async (request) => answer(await keeper.seat(request.match).look()),
  );

  server.registerTool(
    "make_move",
    {
      description: `Make a move, wait up to ${AFTER_MOVE} seconds for the others, and show the position.`,
      inputSchema: z.object({
        move: z
          .union([z.string(), z.number(), z.boolean(), z.array(z.unknown()), z.looseObject({})])
          .check(isShallow)
          .describe("One of the legal moves, as it is written there."),
        match,
      }),
      outputSchema,
      annotations: ADDS,
    },
    async (request, { mcpReq }) => {
      const seat = keeper.seat(request.match);
      const { move } = request;
      await seat.move(typeof move === "string" ? move : JSON.stringify(move));
      return afterWaiting(seat, AFTER_MOVE, mcpReq.signal);
    },
  );

  server.registerTool(
    "wait_for_turn",
    {
      description:
        "Wait until it is your turn or the match is over. If the time runs out first, call it again.",
      inputSchema: z.object({
        seconds: z.number().positive().max(LONGEST_WAIT).default(LONGEST_WAIT),
        match,
      }),
      outputSchema,
      annotations: READS,
    },
    (request, { mcpReq }) =>
      afterWaiting(keeper.seat(request.match), request.seconds, mcpReq.signal),
  );

  server.registerTool(
    "resign",
    { description: "Give up the match.", inputSchema: z.object({ match }), outputSchema },
    async (request) => {
      const seat = keeper.seat(request.match);
      await seat.resign();
      return answer(await seat.look());
    },
  );
  return server;
}

async function afterWaiting(
  seat: HeldSeat,
  seconds: number,
  cancelled: AbortSignal,
): Promise<CallToolResult> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 1000 * seconds);
  await seat.wait(AbortSignal.any([cancelled, stop.signal])).finally(() => clearTimeout(timer));
  // The answer to a cancelled call is dropped, and its news would go with it.
  cancelled.throwIfAborted();
  return answer(await seat.look());
}

/** Some clients show the model only the text, and some only the structure, so each is whole. */
function answer(report: SeatReport): CallToolResult {
  return { content: [{ type: "text", text: report.text }], structuredContent: { ...report } };
}

function listing(games: readonly GameInfo[], only: string | undefined): string {
  if (only === undefined) return games.map((game) => entryOf(game, optionNames(game))).join("\n\n");
  const game = games.find((each) => each.name === only);
  if (game !== undefined) return entryOf(game, JSON.stringify(game.options));
  const names = listOf(
    games.map((each) => each.name),
    "and",
  );
  throw new Error(`There is no game ${quote(only)}. The games are ${names}.`);
}

function entryOf(
  { name: game, title, summary = "", seats, bots }: GameInfo,
  options: string,
): string {
  const usually = seats === undefined ? "" : `, ${count(seats, "seat")} by default`;
  const opponents = seats === 1 ? "" : `\nBots: ${bots.join(", ") || "none"}`;
  return `${game} (${title}${usually}). ${summary}${opponents}\nOptions: ${options || "none"}`;
}

function optionNames({ options }: GameInfo): string {
  const fields = isObject(options) && isObject(options.properties) ? options.properties : {};
  return Object.keys(fields).join(", ");
}
