import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folder, turnwise } from "../support/cli.js";
import { scriptedPlayer } from "../support/players.js";
import { argsOf } from "./tournaments.js";

test("its saves open in replay, and its standings in a spreadsheet", async () => {
  const cwd = folder();
  const players = { "@quits": scriptedPlayer('return send({ type: "resign" });'), stays: "random" };
  const args = argsOf("nim --games 10 --saves games --csv all.csv", players);
  expect((await turnwise(args, { cwd })).stdout).toContain("@quits resigned 10 games.");
  const files = readdirSync(join(cwd, "games"));
  expect([files.length, files[0]]).toEqual([10, "game-01.save"]);
  expect(readFileSync(join(cwd, "games", files[0]), "utf8")).not.toContain("player.cjs");
  const replayed = await turnwise("replay games/game-01.save", { cwd });
  expect(replayed.stdout).toMatch(/Seat (\d): @quits\n.*Seat \1 resign/s);

  expect(parse(readFileSync(join(cwd, "all.csv")), { bom: true, columns: true })).toMatchObject([
    { name: "stays", won: "10", "points against @quits": "10" },
    { name: "'@quits", lost: "10", elo: expect.stringMatching(/^-\d+/) },
  ]);
  expect((await turnwise(args, { cwd })).stderr).toContain("games of another tournament");
});
