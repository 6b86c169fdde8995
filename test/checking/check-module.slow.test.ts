import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, ROOT, turnwise } from "../support/cli.js";

const EXAMPLE = readFileSync(join(ROOT, "examples/jugs-master.ts"), "utf8");

describe("--module", () => {
  async function checkModule(source, ...flags) {
    const args = ["check", "jugs", "--module", "master.ts", "--json", "--steps", "3000", ...flags];
    const { status, stdout, stderr } = await turnwise(args, {
      cwd: folder({ "master.ts": source }),
    });
    return { status, stderr, ...JSON.parse(stdout || "{}") };
  }

  test("runs both testers and the explorer", async () => {
    const { status, rules } = await checkModule(EXAMPLE);
    expect(status).toBe(0);
    expect(rules.slice(-2)).toMatchObject([
      { name: "testOneStep", status: "held" },
      { name: "testUntilDone", status: "held" },
    ]);
  });

  test("resolves turnwise with nothing installed, and finds an export by name", async () => {
    const source =
      'import { Pure } from "turnwise"; export { jugGame as mine } from "turnwise/jugs"; export const other = () => Pure(0);';
    expect(await checkModule(source, "--export", "mine")).toMatchObject({
      status: 0,
      verdict: "pass",
    });
    expect(await checkModule(source)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Choose (mine or other|other or mine) with --export/),
    });
  });

  test("finds what the testers miss, and keeps what the module prints out of the result", async () => {
    const { failure, rules } = await checkModule(
      `console.log("hello");\n${EXAMPLE.replace("|| from === to", "")}`,
    );
    expect(failure).toMatchObject({ kind: "wrong", rules: ["same-jug"], stderr: "hello\n" });
    expect(rules.at(-1).status).toBe("held");
  });

  test("kills a master that loops, and names the move", async () => {
    const { failure } = await checkModule(
      EXAMPLE.replace("  const [source", "  while (from > 2);\n  const [source"),
      // Each try at a shorter game would wait out the loop again, so there is little to shorten.
      ..."--timeout 1 --capacities 1,2,3,4 --goal 0=1 --without all".split(" "),
    );
    expect(failure).toMatchObject({ kind: "timeout", moves: [{ from: 3 }] });
  });

  test("gives a verdict on a module that does not load", async () => {
    const { status, failure } = await checkModule("export default (;");
    expect([status, failure.kind]).toEqual([1, "crash"]);
    expect(failure.message).toContain("master.ts could not be loaded");
  });
});
