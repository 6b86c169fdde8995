import { expect } from "vitest";
import { turnwise, words } from "../support/cli.js";
import { asWho } from "../support/players.js";

export const argsOf = (flags, players) => [
  "tournament",
  ...words(flags),
  ...Object.entries(players).flatMap(([name, who]) => [
    "--player",
    `${name}=${Array.isArray(who) ? asWho(who) : who}`,
  ]),
];

export async function resultOf(flags, players) {
  const { stdout, stderr, status } = await turnwise([...argsOf(flags, players), "--json"]);
  expect(stderr).not.toContain("error:");
  const result = JSON.parse(stdout);
  const named = Object.fromEntries(result.standings.map((each) => [each.name, each]));
  return { ...result, named, status, stderr };
}
