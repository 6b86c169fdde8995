import type { Command } from "commander";
import { forfeitLines } from "../../arena/tally.js";
import { lines } from "../../base/styled.js";
import type { Agent } from "../../core/agents/agent.js";
import type { Seat } from "../../core/vocabulary.js";
import type { SeatedPrograms } from "../../master/play-match.js";
import { programAgent } from "../../programs/player.js";
import { note } from "../../terminal/messages.js";
import { withNotice } from "../../terminal/progress.js";
import type { SaveFile } from "../../terminal/save-file.js";
import type { SeatedPlay } from "./seats.js";
import { type PlayerFlags, programFor, requireSound, surroundingsOf } from "./who.js";

/** Runs a match at the terminal with modules and programs in some seats, and stops them after it. */
export async function playWithPrograms(
  command: Command,
  play: SeatedPlay,
  seated: ReadonlyMap<Seat, string>,
  run: (programs: SeatedPrograms, save: SaveFile | undefined) => Promise<unknown>,
): Promise<void> {
  for (const who of seated.values())
    await requireSound(play.game, who, surroundingsOf(command, play));
  const save = play.openSave();
  const around = surroundingsOf(command, play, [save?.path]);
  const { timeout } = command.opts<PlayerFlags>();
  const agents = new Map<Seat, Agent>();
  for (const [seat, who] of seated) {
    const agent = programAgent(programFor(who, around), { timeout });
    const choose: Agent["choose"] = (prompt) =>
      withNotice(`Seat ${seat} is thinking… `, agent.choose(prompt));
    agents.set(seat, { ...agent, choose });
  }

  const close = (): Promise<unknown> =>
    Promise.all(Array.from(agents.values(), async (agent) => agent.close?.()));
  // Ctrl-C does not reach a program, which has its own group, and might think for minutes.
  const interrupt = (): void => void close();
  process.on("SIGINT", interrupt);
  try {
    const onForfeit: SeatedPrograms["onForfeit"] = (seat, forfeit) =>
      note(lines([`Seat ${seat} forfeits.`, ...forfeitLines(forfeit)]));
    await run({ agents, earlier: play.earlier?.(), onForfeit }, save);
  } finally {
    process.off("SIGINT", interrupt);
    await close();
  }
}
