import { expect, test } from "vitest";
import { clockFace } from "./clock-face.js";

test.each([
  [-3, "0:00"],
  [0.01, "0:01"],
  [59.5, "1:00"],
  [3599, "59:59"],
  [3600, "1 h 0 min"],
  [86_399, "23 h 59 min"],
  [86_400, "1 d 0 h"],
  [90 * 86_400 - 1, "89 d 23 h"],
])("%d seconds read as %s", (seconds, face) => {
  expect(clockFace(seconds)).toBe(face);
});
