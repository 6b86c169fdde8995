import { expect, test } from "vitest";
import { scripted } from "../../test/support/console.js";
import { ioGame } from "./io.js";

const m = ioGame((prompt) => (console) => console.readLine(prompt));

test("an action does nothing until it is run, and can be run again", async () => {
  const greeting = m.ap(
    m.map(m.gmAction("First? "), (first) => (last) => `${first} ${last}`),
    m.gmAction("Last? "),
  );
  const console = scripted(["a", "b", "c", "d"]);
  expect([await greeting(console), await greeting(console)]).toEqual(["a b", "c d"]);
  expect(console.screen).toBe("First? a\nLast? b\nFirst? c\nLast? d\n");
});

test("the stack does not overflow on a million left-nested binds", async () => {
  let action = m.pure(0);
  const next = (n) => m.pure(n + 1);
  for (let bind = 0; bind < 1_000_000; bind++) action = m.flatMap(action, next);
  expect(await action(scripted([]))).toBe(1_000_000);
});
