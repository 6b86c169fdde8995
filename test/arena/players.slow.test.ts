import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, press, sees, visit } from "../support/browser.js";
import { folder, turnwise, words } from "../support/cli.js";
import { lacksSandbox } from "../support/marking/sandbox.js";
import { asWho, examplePlayer, scriptedPlayer } from "../support/players.js";
import { lacksPython } from "../support/python.js";
import { logOf } from "../support/servers/seats.js";
import { startServer } from "../support/servers/server.js";

describe.skipIf(lacksChromium || lacksPython)("in the page", () => {
  async function against(command) {
    const bot = `python=${asWho(command)}`;
    const server = await startServer(":memory:", [
      "test/fixtures/boardless/tic-tac-toe.ts",
      "--bot",
      bot,
    ]);
    const page = await visit(`${server.url}/#/new/tic-tac-toe`);
    await page.getByLabel("Seat 1").selectOption("Bot: python");
    await press(page, "Play");
    return page;
  }

  test("the perfect Python player does not lose a match, or its rematches", async () => {
    const page = await against(examplePlayer("tic_tac_toe.py"));
    const [square, rematch] = [button(page, /^\d$/).first(), button(page, "Rematch")];
    for (const _ of [1, 2, 3, 4]) {
      for (
        await square.waitFor();
        !(await rematch.isVisible());
        await square.or(rematch).waitFor()
      ) {
        const name = await square.textContent();
        await press(page, name);
        await button(page, name).waitFor({ state: "detached" });
      }
      await sees(page, /You lost|draw/);
      await rematch.click();
    }
    await square.waitFor();
    expect(await flawsOf(page)).toEqual([]);
  });

  test("a program that crashes resigns", async () => {
    const page = await against(scriptedPlayer("process.exit(1);"));
    await press(page, "5");
    await sees(page, "You won!");
    await expect
      .poll(() => logOf(page))
      .toEqual([expect.stringMatching(/^The python bot resigned/), "Seat 0 played 5."]);
  });
});

describe.skipIf(lacksSandbox)("in the sandbox", () => {
  async function forfeitsOf(who, ...flags) {
    const args = [
      ...words("tournament tic-tac-toe --games 4 --jobs 1 --timeout 20 --json --player random"),
      "--player",
      `tried=${who}`,
    ];
    const { stdout } = await turnwise([...args, ...flags]);
    return JSON.parse(stdout).standings.find(({ name }) => name === "tried").forfeits;
  }

  test("a program and a module play, and neither can write outside it", async () => {
    const at = folder();
    const write = (name) =>
      `try { fs.writeFileSync(${JSON.stringify(join(at, name))}, ""); } catch {}`;
    const source = `import fs from "node:fs";
      export default { choose(view, seat, random, timeLeft, brief) { ${write("module")} return brief().moves[0]; } };`;
    const players = [
      asWho(scriptedPlayer(write("program"))),
      join(folder({ "a.js": source }), "a.js"),
    ];
    for (const who of players) expect(await forfeitsOf(who, "--sandbox")).toEqual([]);
    expect(readdirSync(at)).toEqual([]);
    for (const who of players) await forfeitsOf(who);
    expect(readdirSync(at)).toEqual(["module", "program"]);
  });

  test("the saves of earlier games are hidden, even beside the program", async () => {
    const command = scriptedPlayer(
      `if (fs.existsSync(__dirname + "/games/game-1.save")) process.exit(1);`,
    );
    const saves = join(dirname(command[1]), "games");
    expect(await forfeitsOf(asWho(command), "--sandbox", "--saves", saves)).toEqual([]);
    expect(existsSync(join(saves, "game-1.save"))).toBe(true);
  });

  test.each([
    (command) => [...words("eval tic-tac-toe --games 1 --sandbox --"), ...command],
    (command) => [
      ...words("play tic-tac-toe --sandbox --seat 1=random --seat"),
      `0=${asWho(command)}`,
    ],
  ])("eval and play confine it too: %#", async (argsFor) => {
    const secret = join(folder({ secret: "" }), "secret");
    const command = scriptedPlayer(
      `if (fs.existsSync(${JSON.stringify(secret)})) process.exit(1);`,
    );
    const args = argsFor(command);
    const [confined, free] = await Promise.all(
      [args, args.filter((each) => each !== "--sandbox")].map((each) => turnwise(each)),
    );
    expect([confined.status, confined.stdout + confined.stderr]).toEqual([
      0,
      expect.not.stringContaining("status 1"),
    ]);
    expect(free.stdout + free.stderr).toContain("status 1");
  });
});
