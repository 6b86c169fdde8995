import { expect, test } from "vitest";
import { seatName } from "../base/styled.js";
import { piecesOf } from "./names.js";

test("a bot's name has a capital only where a sentence begins, and a person's is left as it is", () => {
  const seats = [{ bot: "random" }, { name: "The Boss" }];
  const text = [seatName(0), " beat ", seatName(1), [". Next, ", seatName(0)], "."];
  expect(
    piecesOf(text, { seats })
      .map((piece) => piece.text)
      .join(""),
  ).toBe("The random bot beat The Boss. Next, the random bot.");
});
