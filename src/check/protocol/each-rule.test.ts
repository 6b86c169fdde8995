import { expect, test } from "vitest";
import { groupsOff, NoSetupLeft } from "../rule-groups.js";
import { checkEachRule } from "./each-rule.js";

const groups = [{ name: "a" }, { name: "b" }, { name: "c" }];
const NAMES = ["basics", "a", "b", "c"];

/**
 * Marks a subject each of whose faults needs some groups to be on. A check stops at the first that
 * can show. The groups in `stays` came with the options, so that only their names switch them off.
 */
async function marked(faults, { stays = [], needs = [], isLate = () => false, ...settings } = {}) {
  let checks = 0;
  async function check(choice) {
    checks++;
    const off = groupsOff({ groups }, choice)
      .map(({ name }) => name)
      .filter((name) => !stays.includes(name) || choice.without?.includes(name));
    if (off.some((name) => needs.includes(name))) throw new NoSetupLeft();
    const rules = isLate(checks)
      ? undefined
      : faults.find((each) => !each.some((name) => off.includes(name)));
    const statusOf = (name) => {
      if (rules?.includes(name)) return "failed";
      if (off.includes(name)) return "off";
      return rules || isLate(checks) ? "unchecked" : "held";
    };
    return {
      verdict: rules ? "fail" : "pass",
      rules: NAMES.map((name) => ({ name, status: statusOf(name) })),
      failure: rules && { rules, message: rules.join("+") },
    };
  }
  const { verdict, rules, failure } = await checkEachRule(check, settings, groups);
  expect([verdict, ...rules.map(({ name }) => name)]).toEqual([
    failure ? "fail" : "pass",
    ...NAMES,
  ]);
  const marks = rules.map(({ status, message }) => (message ? `${status}:${message}` : status));
  return { marks: marks.join(" "), shown: failure?.message, checks };
}

test("a subject that passes is checked once", async () => {
  expect(await marked([])).toEqual({ marks: "held held held held", shown: undefined, checks: 1 });
});

test("one broken group hides no other, and the first in their order is shown", async () => {
  expect(await marked([["c"], ["a"]])).toEqual({
    marks: "held failed:a held failed:c",
    shown: "a",
    checks: 3,
  });
});

test("a group is not blamed for having been in play when another failed", async () => {
  expect(await marked([["a", "b"], ["b"]])).toMatchObject({
    marks: "held held failed:b held",
    shown: "b",
  });
});

test("of groups that fail only together, the last is blamed", async () => {
  expect(await marked([["a", "b"]])).toMatchObject({
    marks: "held held failed:a+b held",
    shown: "a+b",
  });
});

test("where the basics are broken, no group is judged", async () => {
  const marks = "failed:basics unchecked unchecked off";
  const without = ["c"];
  expect(await marked([["basics"]], { without })).toEqual({ marks, shown: "basics", checks: 1 });
  expect(await marked([["a"], ["basics"]], { without })).toEqual({
    marks,
    shown: "basics",
    checks: 2,
  });
});

test("a failure stands where the basics alone cannot be carried through", async () => {
  expect(await marked([["b"]], { isLate: (checks) => checks > 1 })).toMatchObject({
    marks: "unchecked unchecked failed:b unchecked",
    shown: "b",
  });
});

test("what the user switched off stays off", async () => {
  const faults = [["a"], ["b"]];
  expect((await marked(faults, { without: ["a"], stays: ["a"] })).marks).toBe(
    "held off failed:b held",
  );
  expect((await marked(faults, { without: ["all"], with: ["b"] })).marks).toBe(
    "held off failed:b off",
  );
});

test("a group that came with the options is judged with the basics", async () => {
  expect(await marked([["b"]], { stays: ["a"] })).toEqual({
    marks: "held held failed:b held",
    shown: "b",
    checks: 2,
  });
});

test("a failure stands where every setup needs its group", async () => {
  expect((await marked([["b"]], { needs: ["b"] })).marks).toBe(
    "unchecked unchecked failed:b unchecked",
  );
});

test("a group that has held is not blamed for being in play when a suspect fails", async () => {
  const faults = [
    ["a", "c"],
    ["b", "c"],
  ];
  expect((await marked(faults)).marks).toBe("held held held failed:b+c");
});
