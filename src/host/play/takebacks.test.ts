import { expect, test } from "vitest";
import { dice } from "../../../test/support/dice.js";
import { ANYONE, hosting, seatedAt } from "../../../test/support/servers/hosts.js";
import { Unavailable } from "../../journal/journal.js";
import { memoryJournal } from "../../journal/memory.js";

const game = { ...dice, undo: true };

/** Seat 0 has asked on one host. `beforeUndo` runs when another is about to store the undo. */
async function asked(beforeUndo) {
  const journal = memoryJournal();
  const host = await hosting(game, journal);
  const { id, seats } = await seatedAt(host, game.name, {}, { takebacks: "consent" });
  await host.move(id, seats[0], { move: "roll" });
  await host.undo(id, seats[0], {});
  const append = async (row) => (await beforeUndo(), journal.append(row));
  const other = await hosting(game, { ...journal, append });
  return {
    withdraw: () => host.answerTakeback(id, seats[0], { agree: false }),
    agree: () => other.answerTakeback(id, { ...seats[1], key: "yes" }, { agree: true }),
    steps: async () => JSON.parse(await host.log(id, ANYONE)).items.map(({ type }) => type),
  };
}

const AGREED = ["join", "move", "takeback-asked", "takeback-agreed", "undo"];

test("a request cannot be withdrawn on one host once it is agreed on another", async () => {
  let refusal;
  const { withdraw, agree, steps } = await asked(() =>
    withdraw().catch(({ code }) => (refusal = code)),
  );
  await agree();
  expect([refusal, await steps()]).toEqual(["NoTakeback", AGREED]);
});

test("an agreement whose undo was not stored is finished by its retry", async () => {
  let tries = 0;
  const { agree, steps } = await asked(() => {
    if (tries++ === 0) throw new Unavailable();
  });
  await expect(agree()).rejects.toBeInstanceOf(Unavailable);
  expect(JSON.parse((await agree()).answer).version).toBe(2);
  expect(await steps()).toEqual(AGREED);
});

test("after 10,000 notes a request is still answered, but a new one or a hint is refused", async () => {
  const journal = memoryJournal();
  const host = await hosting(game, journal);
  const { id, seats } = await seatedAt(host, game.name, {}, { takebacks: "consent" });
  const body = JSON.stringify({ type: "hint", seat: 0, version: 0 });
  for (let number = 0; number < 9999; number++) await journal.note({ match: id, number, body });
  await host.move(id, seats[0], { move: "roll" });
  await host.undo(id, seats[0], {});
  await host.answerTakeback(id, seats[1], { agree: true });
  expect(JSON.parse((await host.move(id, seats[0], { move: "roll" })).answer).version).toBe(3);
  const full = {
    code: "MatchTooLong",
    message: "A match can log 10,000 hints and steps of takebacks.",
  };
  await expect(host.undo(id, seats[0], {})).rejects.toMatchObject(full);
  await expect(host.hint(id, seats[1])).rejects.toMatchObject(full);
});
