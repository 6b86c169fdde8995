import { expect, test } from "vitest";
import { cannotRun, student } from "../../../test/support/marking/students.js";

test.skipIf(cannotRun("gallows.py"))(
  "a seed plants the same secrets and makes the same guesses, whichever process ends first",
  async () => {
    const typedAfter = async (pause) => {
      const edit = ["import random", `import random, time\ntime.sleep(${pause})`];
      const games = [];
      await student("gallows.py", edit).check({ games: 10, onGame: (game) => games.push(game) });
      return games.map((game) => game.match(/sent .*/g));
    };
    const first = await typedAfter(0);
    expect(first.length).toBeGreaterThan(10);
    expect(await typedAfter("random.choice([0, 0, 0.4])")).toEqual(first);
  },
);
