import { describe, expect, test } from "vitest";
import * as z from "zod";
import { jsonSchemaOf, readOptions, shapeOf } from "../../core/options.js";
import { fieldsOf } from "./shape.js";
import { parseValue } from "./typed-value.js";

const size = z.object({ width: z.int(), height: z.int().default(1) });
const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree).optional();
  },
});
const tagged = z.discriminatedUnion("type", [
  z.object({ type: z.literal("blitz"), seconds: z.int().default(5) }),
  z.object({ type: z.literal("daily"), days: z.int() }),
]);

describe("the fields of options are found", () => {
  test.each([
    ["under an id", size.meta({ id: "a/size" }), ["width", "height"]],
    ["in an intersection", size.and(z.object({ depth: z.int() })), ["width", "height", "depth"]],
    ["in each variant of a union", tagged, ["type", "seconds", "days"]],
    ["in a schema that holds itself", tree, ["name", "children"]],
  ])("%s", (_, schema, names) => {
    expect([...fieldsOf(shapeOf(schema)).keys()]).toEqual(names);
  });

  test("with what was said of them, through an id or a nullable", () => {
    const said = z.int().min(2).meta({ description: "how many", flag: "n" });
    const fields = fieldsOf(
      shapeOf(z.object({ named: said.meta({ id: "said" }).default(3), maybe: said.nullable() })),
    );
    const annotations = { description: "how many", flags: ["n"] };
    expect(fields.get("named")).toMatchObject({ ...annotations, least: 2, default: 3 });
    expect(fields.get("maybe")).toMatchObject(annotations);
  });
});

describe("a misspelt field is refused", () => {
  const faultIn = (field, value) =>
    readOptions(z.object({ field }), { field: value }).error?.message;
  const misspelt = { width: 1, heigth: 2 };

  test.each([
    ["a nullable object", size.nullable(), misspelt, "field"],
    [
      "one with a coerced field",
      size.extend({ width: z.coerce.number() }).nullable(),
      { ...misspelt, width: "1" },
      "field",
    ],
    ["a union", z.union([z.string(), tree, size]), misspelt, "field"],
    ["a union with a record", z.union([size, z.record(z.string(), z.string())]), misspelt, "field"],
    ["an object with an id", size.meta({ id: "size" }), misspelt, "field"],
    ["a record", z.record(z.string(), size), { a: misspelt }, "field.a"],
    ["a tuple", z.tuple([z.int(), size]), [1, misspelt], "field[1]"],
    ["a nullable list", z.array(size).nullable(), [misspelt], "field[0]"],
  ])("inside %s", (_, field, value, path) => {
    expect(faultIn(field, value)).toBe(
      `options.${path} has no field "heigth". It has width and height.`,
    );
  });

  test("by the variant that its tag names, also where that field is required", () => {
    expect(faultIn(tagged, { type: "blitz", days: 3 })).toMatch(/"days". It has type and seconds/);
    expect(faultIn(tagged, { type: "daily", dais: 3 })).toMatch(/"dais". It has type and days/);
  });

  test("at any depth of a schema that holds itself", () => {
    const value = { name: "a", children: [{ name: "b", children: [{ name: "c", kids: [] }] }] };
    expect(faultIn(tree, value)).toMatch(/^options.field.children\[0].children\[0] has no field/);
  });

  test.each([
    [z.union([z.object({ width: z.int() }), size]), { width: 1, height: 2 }],
    [z.union([size, z.looseObject({})]), misspelt],
    [z.record(z.string(), z.int()), misspelt],
    [size.and(z.object({ depth: z.int() })), { width: 1, depth: 2 }],
    [size.nullable(), null],
    [
      z
        .object({ a: size })
        .meta({ id: "left" })
        .and(z.object({ a: z.object({ depth: z.int() }) }).meta({ id: "right" })),
      { a: { width: 1, depth: 2 } },
    ],
    [z.unknown(), misspelt],
  ])("but not where the schema takes it: %#", (field, value) => {
    expect(faultIn(field, value)).toBeUndefined();
  });
});

describe("typed text", () => {
  const literals = z.union([z.literal("1"), z.literal("true"), z.literal(2)]);

  test.each([
    [z.string().nullable(), "12", "12"],
    [z.string().nullable(), "null", null],
    [z.string().nullable(), '"null"', "null"],
    [z.string(), '"null"', '"null"'],
    [z.string().meta({ id: "label" }), "12", "12"],
    [z.int().nullable(), "+12", 12],
    [z.boolean().nullable(), "false", false],
    [z.union([z.string(), z.int()]), "12", 12],
    [z.union([z.string(), z.int()]), "1.5", "1.5"],
    [literals, "1", "1"],
    [literals, "true", "true"],
    [literals, "2", 2],
    [z.array(z.string()), "1, b", ["1", "b"]],
    [z.array(z.int()).nullable(), "1,2", [1, 2]],
    [z.array(z.int()), "[1,2]", [1, 2]],
    [z.array(z.int()), "", []],
    [z.tuple([z.int(), z.string()]), '[1,"a"]', [1, "a"]],
    [size, '{"width":1}', { width: 1 }],
    [z.unknown(), "plain", "plain"],
    [z.enum(["a"]).catch("a"), "A", "A"],
    [z.int().max(9).catch(9), "12", 12],
  ])("is read by its shape: %#", (schema, text, value) => {
    expect(parseValue(shapeOf(schema), text)).toEqual({ ok: true, value });
  });

  test.each([
    [z.int(), "1.5", "It must be a whole number."],
    [z.number(), "", "It must be a number."],
    [z.array(z.int()), "1,x", "Item 2 is wrong. It must be a whole number."],
    [size, "{", "It must be JSON"],
  ])("is told what it must be: %#", (schema, text, message) => {
    expect(parseValue(shapeOf(schema), text).error).toContain(message);
  });
});

test("a published schema has none of the command line's keywords", () => {
  const flag = z.boolean().meta({ flag: "banner", placeholder: "x" });
  expect(jsonSchemaOf(z.object({ flag })).properties).toEqual({ flag: { type: "boolean" } });
});

test("a value that fits no variant is told of them all", () => {
  const schema = z.object({ size: z.union([z.int(), z.literal("auto")]) });
  expect(readOptions(schema, { size: "atuo" }).error.message).toBe(
    'options.size must be a number or "auto", not "atuo".',
  );
});
