import fc from "fast-check";
import { expect, test } from "vitest";
import { flatten, styled } from "./styled.js";

test("styles are painted only where there is paint", () => {
  const text = ["a ", [styled("red", "b")], "\n"];
  expect(flatten(text)).toBe("a b\n");
  expect(flatten(text, (style, plain) => `<${style}>${plain}`)).toBe("a <red>b\n");
});

test("control characters are spelt out, and other text is left alone", () => {
  expect(flatten("\u001b[2J\r\u009b\u202e bär 👨‍👩‍👧")).toBe("\\u001b[2J\\u000d\\u009b\\u202e bär 👨‍👩‍👧");
});

test("no control character but the line feed gets through", () => {
  const unit = fc.nat(0xa0).map((code) => String.fromCodePoint(code));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(flatten([text, styled("bold", text)])).not.toMatch(/(?!\n)\p{Cc}/u);
    }),
  );
});

test("every character that a terminal would obey is spelt out, and no other", () => {
  const isUnsafe = (text) =>
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/u.test(text) && text !== "\n";
  const all = Array.from({ length: 2 ** 16 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((text) => (flatten(text) !== text) !== isUnsafe(text))).toEqual([]);
});
