import { botNamed } from "../bots/named.js";
import { type Agent, type AsyncPlayer, playerAgent } from "../core/agents/agent.js";
import type { Game } from "../core/game.js";
import type { GameTypes } from "../core/vocabulary.js";
import type { Invocation } from "../programs/invocation.js";
import { programAgent, type ProgramPlayerSettings } from "../programs/player.js";

/**
 * Who plays: a bot's name such as "mcts:500", a player, or a program on the line protocol, such as
 * `["python3", "player.py"]`. A command is never given to a shell.
 */
export type Contestant<T extends GameTypes = GameTypes> =
  | string
  | AsyncPlayer<T>
  | readonly string[]
  | Invocation;

export interface ContestantSettings extends ProgramPlayerSettings {
  /** The folder in which a command is run. */
  readonly cwd?: string;
}

/** A contestant's agents. One that fills several seats of a match has an agent for each. */
export interface Team {
  agent(index: number): Agent;
  close(): Promise<unknown>;
}

export async function teamOf(
  game: Game,
  seats: number,
  contestant: Contestant,
  settings: ContestantSettings,
  onThought?: (fraction: number) => void,
): Promise<Team> {
  const who =
    typeof contestant === "string"
      ? await botNamed(game, contestant, seats, onThought)
      : isCommand(contestant)
        ? { command: contestant, cwd: settings.cwd }
        : contestant;
  if (!("choose" in who) && !who.command[0])
    throw new RangeError("The command must name a program.");
  const agents: Agent[] = [];
  return {
    agent: (index) =>
      (agents[index] ??=
        "choose" in who ? playerAgent(who, settings.clock) : programAgent(who, settings)),
    close: () => Promise.all(agents.map(async (agent) => agent.close?.())),
  };
}

/** The agents of a game, by seat, where `lineup` has the index of each seat's team. */
export function agentsFor(teams: readonly Team[], lineup: readonly number[]): Agent[] {
  return lineup.map((team, seat) =>
    teams[team]!.agent(lineup.slice(0, seat).filter((other) => other === team).length),
  );
}

/** A bot's name or a command. A player has none. */
export function nameOf(contestant: Contestant): string | undefined {
  if (typeof contestant === "string") return contestant;
  if (isCommand(contestant)) return contestant.join(" ");
  return "choose" in contestant ? undefined : contestant.command.join(" ");
}

function isCommand(contestant: Contestant): contestant is readonly string[] {
  return Array.isArray(contestant);
}
