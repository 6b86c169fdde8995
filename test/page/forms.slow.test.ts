import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BUILT_IN } from "../../src/games/list.js";
import {
  button,
  flawsOf,
  lacksChromium,
  PHONE,
  press,
  REFUSED,
  sees,
  visit,
} from "../support/browser.js";
import { launchServer } from "../support/servers/server.js";
import { holding, idOf, link } from "./people.js";

const WIDE = { viewport: { width: 1280, height: 800 } };
const TOO_LONG = "9".repeat(20);

const field = (page, label) => page.getByLabel(label, { exact: true });
const alertIn = (page) => () => page.getByRole("alert").first().textContent();

/** Each step is a label to check, a label with what to enter, or a button to press. */
async function enter(page, steps) {
  for (const step of steps) {
    if (typeof step === "string") await field(page, step).check();
    else if (step.press) await press(page, ...step.press);
    else if (step.select)
      await page
        .getByLabel(new RegExp(`^${step.select}`))
        .first()
        .selectOption(step.option);
    else await page.getByLabel(new RegExp(`^${step[0]}(?![a-z ])`)).fill(step[1]);
  }
}

/** All that a form holds, with the pegs of a code. */
const choicesIn = (page) =>
  page
    .locator("form :is(input, select, .place)")
    .evaluateAll((controls) => controls.map((each) => [each.ariaLabel, each.value, each.checked]));

describe.skipIf(lacksChromium)("the page's forms", () => {
  let server;
  beforeAll(async () => {
    server = await launchServer(":memory:", [...BUILT_IN.keys(), "test/fixtures/tower.ts"]);
  });
  afterAll(() => server.stop());

  async function filled(path, steps = [], screen = PHONE) {
    const page = await visit(`${server.url}/#/${path}`, { ...screen, tolerate: REFUSED });
    await enter(page, steps);
    return page;
  }

  const playing = async (game, options, screen = WIDE) =>
    holding(server, [await server.create(game, { options })], screen);

  async function challenged(word) {
    const setter = await filled("challenge/hangman", [["The word", word]]);
    const warning = await setter.locator("form").getByRole("status").allTextContents();
    expect(await flawsOf(setter)).toEqual([]);
    await press(setter, "Make the link");
    const guesser = await visit(await setter.getByLabel("Send this link").inputValue(), PHONE);
    await press(guesser, "Join the match");
    await sees(guesser, "5 misses left");
    return { warning: warning.join(""), guesser };
  }

  describe("Enter in Mastermind", () => {
    const secret = ["Red", "Green", "Blue", "Red"];

    test("guesses the pegs that were clicked, or says why not", async () => {
      const page = await playing("mastermind", { secret });
      await press(page, "Red", "Blue");
      await page.keyboard.press("Enter");
      await sees(page, "Fill all 4 places first.");
      await button(page, "Place 3: empty").waitFor();
      expect(await flawsOf(page)).toEqual([]);
      await press(page, "Purple");
      await sees(page, "12 guesses left.");
      await press(page, "Purple");
      await page.keyboard.press("Enter");
      await sees(page, "1 black, 1 white. 11 guesses left.");

      await press(page, ...secret);
      await page.reload();
      await button(page, "Place 4: take out Red").waitFor();
      await page.keyboard.press("Enter");
      await sees(page, "found in 2 guesses");
    });

    test("presses a button that was reached by keyboard, also one that was clicked before", async () => {
      const page = await playing("mastermind", { secret });
      await press(page, "Red");
      for (const key of ["Tab", "Enter", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
      await sees(page, "Red, Green, Red, empty");
      await button(page, "Give up").press("Enter");
      await expect.poll(() => page.getByRole("dialog").isVisible()).toBe(true);
    });
  });

  test.each([
    ["a phone", PHONE, 6],
    ["a wide screen", WIDE, 4],
  ])(
    "Mastermind's “no repeats” has one line on %s, clear of the code",
    async (_, screen, length) => {
      const page = await playing("mastermind", { length, distinct: true }, screen);
      const lines = await page.getByText("no repeats").evaluate((label) => {
        const range = document.createRange();
        range.selectNodeContents(label);
        const code = label.previousElementSibling.getBoundingClientRect();
        const card = label.closest("section").getBoundingClientRect();
        return [...range.getClientRects()].map(
          (line) => line.left > code.right && line.right < card.right,
        );
      });
      expect(lines).toEqual([true]);
      expect(await flawsOf(page)).toEqual([]);
    },
  );

  describe("Hangman", () => {
    async function guess(page, letter) {
      await page.getByLabel("Another letter").fill(letter);
      await press(page, "Guess");
    }

    test("refuses a digit or a symbol at no cost", async () => {
      const page = await filled("", [{ press: ["Play Hangman"] }]);
      for (const symbol of ["7", "?"]) {
        await guess(page, symbol);
        await expect.poll(alertIn(page)).toBe(`Guess one letter, not "${symbol}".`);
      }
      await sees(page, "5 misses left");
    });

    test("counts a digit as a miss where anything but one letter is", async () => {
      const page = await filled("new/hangman", ["Anything but one letter is a miss"]);
      await press(page, "Play");
      await guess(page, "7");
      await sees(page, "That was no new letter, and counts as a miss.");
      expect(await page.locator(".gallows p").textContent()).toBe("4 misses left");
    });

    test("shows a challenge's punctuation from the start", async () => {
      const { warning, guesser } = await challenged("happy birthday!");
      expect(warning).toBe("");
      expect(await guesser.locator(".word").textContent()).toBe("!");
      expect(await guesser.getByText("not on this keyboard").count()).toBe(0);
      await guesser.keyboard.type("hapybirtd");
      await sees(guesser, "You won!");
    });

    test("tells both people of a letter that has no key", async () => {
      const { warning, guesser } = await challenged("Café");
      expect(warning).toBe(
        "The keyboard has no “é”. Your friend is told that the word has such a letter, and can type it.",
      );
      await sees(guesser, "The word has a letter that is not on this keyboard.");
      expect(await flawsOf(guesser)).toEqual([]);
      await press(guesser, "c", "a", "f");
      await guess(guesser, "é");
      await sees(guesser, "You won!");
    });

    test("gives a screen reader the word once it is lost", async () => {
      const page = await playing("hangman", { word: "cat", lives: 1 });
      await press(page, "a");
      await page.getByRole("img", { name: "The word: blank, a, blank" }).waitFor();
      await press(page, "z");
      await sees(page, "You lost.");
      expect(await page.locator(".word").getAttribute("aria-label")).toBe("The word: cat");
      expect(await page.locator("main").ariaSnapshot()).not.toContain("blank");
    });
  });

  describe("a refusal", () => {
    test.each(["No colour twice, as in Bulls and Cows", "Only guesses may repeat a colour"])(
      "of too few colours lasts until there are enough: %s",
      async (rule) => {
        const page = await filled("new/mastermind", ["5", rule]);
        const choose = (group, name) =>
          page.getByRole("group", { name: group }).getByLabel(name).check();
        await choose("Colours", "4");
        await press(page, "Play");
        await expect.poll(alertIn(page)).toBe("Choose at least 5 colours, one for each place.");
        expect(await flawsOf(page)).toEqual([]);
        await choose("Places", "6");
        await expect.poll(alertIn(page)).toBe("Choose at least 6 colours, one for each place.");
        await choose("Colours", "6");
        await expect.poll(alertIn(page)).toBe("");
      },
    );

    test("from the server goes when the options change", async () => {
      const page = await filled("new/guess-the-number", [["Least", "500"], { press: ["Play"] }]);
      await expect.poll(alertIn(page)).toBe("“Most” must not be under “Least”, which is 500.");
      await enter(page, [["Most", "600"]]);
      await expect.poll(alertIn(page)).toBe("");
    });

    const DISTINCT = "No colour twice, as in Bulls and Cows";
    test.each([
      [
        "challenge/mastermind",
        [DISTINCT, { press: ["Red", "Red", "Blue", "Green"] }],
        "The code must not have a colour twice.",
      ],
      [
        "challenge/mastermind",
        ["digits", "No code begins with 0", { press: ["0", "1", "2", "3"] }],
        "The code must not begin with 0.",
      ],
      ["challenge/hangman", [["The word", "42"]], 'The word "42" must have a letter.'],
      ["new/nim", [["Up to", "5"]], "“Up to” must not be under “Objects”, which is 21."],
      [
        "new/nim",
        [
          ["Up to", "30"],
          ["Piles", "3,4"],
        ],
        "“Up to” draws the size of one pile, so it cannot be used with “Piles”.",
      ],
      ["new/nim", [["Piles", "3,0"]], "“Piles”, item 2, must be at least 1, not 0."],
      ["new/guess-the-number", [["Most", "5000000000"]], "“Most” is too large."],
      ["new/five-letters", [["Word", "cat"]], "“Word” must be five letters from a to z."],
      ["new/tower", [["First floor", "9"]], "“First floor” must not be over “Top floor”."],
      ["new/tower", [["Top floor", "-5000000000"]], "“Top floor” is too small."],
      [
        "new/tower",
        [["Roof tile name", "x"]],
        '“Roof tile name” must have a length of at least 2, not "x".',
      ],
      [
        "new/tower",
        [["Wings", '[{"roomCount":1e20}]']],
        "“Wings”, item 1, room count, is too large.",
      ],
    ])("is in the form's own words: %s %j", async (path, steps, words) => {
      const page = await filled(path, steps);
      await press(page, /^(Play|Make the link)$/);
      await expect.poll(alertIn(page)).toBe(words);
    });

    test("of a move is in the form's own words", async () => {
      const page = await filled("new/tower", [{ press: ["Play"] }, ["Brick count", "0"]]);
      await press(page, "Move");
      await expect.poll(alertIn(page)).toBe("“Brick count” must be more than 0, not 0.");
    });

    test.each([
      ["challenge/jugs", ["Size of jug #0", TOO_LONG], "That number has too many digits."],
      ["new/five-letters", ["Attempts", TOO_LONG], "That number has too many digits."],
      ["new/nim", ["Piles", `3,${TOO_LONG}`], "Item 2 is wrong. That number has too many digits."],
    ])("by the browser shows no limit of the machine's: %s", async (path, step, words) => {
      const page = await filled(path, [step]);
      const bubbles = () =>
        page
          .locator("input:invalid")
          .evaluateAll((all) => all.map((each) => each.validationMessage));
      expect(await bubbles()).toEqual([words]);
      await enter(page, [[step[0], "9"]]);
      expect(await bubbles()).toEqual([]);
    });
  });

  describe("the choices just made", () => {
    const COSTS = { select: "Malformed", option: "costs" };
    const OWN_PUZZLE = ["my own", ["Size of jug #1", "6"], "A tap, to fill any jug", "any jug"];

    test.each([
      ["new/jugs", ["hard"]],
      ["new/jugs", OWN_PUZZLE],
      ["challenge/jugs", [...OWN_PUZZLE, "every jug", ["Goal for jug #1", "4"]]],
      ["new/hangman", ["unlimited", "Anything but one letter is a miss"]],
      ["challenge/hangman", [["The word", "ice cream"], "Turkish", "7"]],
      ["new/mastermind", ["5", "digits", "unlimited", "No code begins with 0"]],
      ["challenge/mastermind", ["3", "20", { press: ["Red", "Blue", "Red"] }]],
      ["new/four-in-a-row", [["Width", "5"], COSTS]],
      ["new/tic-tac-toe", [COSTS, { select: "Seat 1", option: "Bot: random" }]],
      ["new/nim", [["Piles", "3,4,5"], { select: "Most", option: "half" }, COSTS]],
      ["new/guess-the-number", [{ select: "Attempts", option: "a number" }, ["Attempts", "4"]]],
      ["challenge/five-letters", [["Word", "crane"], { select: "Attempts", option: "unlimited" }]],
      [
        "new/tower",
        [
          ["Roof tile name", "straw"],
          ["Wings", '[{"roomCount":2}]'],
        ],
      ],
    ])("are there for Play with other options: %s %j", async (path, steps) => {
      const page = await filled(path, steps);
      const chosen = await choicesIn(page);
      await press(page, /^(Play|Make the link)$/);
      await page.waitForURL(/#\/match\//);
      const id = idOf(page);
      const { token, invitations } = await page.evaluate(() =>
        JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("/"))[1]),
      );
      const body = { invitation: invitations[0]?.invitation };
      const player = token ?? (await server.call(`/api/matches/${id}/join`, { body })).json.token;
      await server.call(`/api/matches/${id}/resign`, { body: {}, token: player });
      await link(page, "Play with other options").click();
      await link(page, "Back").waitFor();
      await expect.poll(() => choicesIn(page)).toEqual(chosen);
    });

    test("of a puzzle of one's own outlast a look at Hard", async () => {
      const page = await filled("new/jugs", OWN_PUZZLE);
      const chosen = await choicesIn(page);
      await enter(page, ["hard", "my own"]);
      expect(await choicesIn(page)).toEqual(chosen);
    });
  });
});
