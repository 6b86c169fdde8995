// An author's board, in a folder with nothing installed.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fastify } from "fastify";
import { describe, expect, onTestFinished, test } from "vitest";
import { jugs } from "../../dist/games/jugs/index.js";
import { buildBoard, turnwiseApi, turnwisePage, writeBoard } from "../../dist/server/index.js";
import { button, flawsOf, lacksChromium, press, sees, visit } from "../support/browser.js";
import { folder, turnwise } from "../support/cli.js";
import { startServer } from "../support/servers/server.js";

const GAME = `
import { defineStepGame, hidesNothing, withCapabilities } from "turnwise";
import * as z from "zod";
export interface View { readonly floor: number; readonly top: number }
const rules = defineStepGame({
  name: "climb", version: 1, title: "Climb",
  options: z.object({ top: z.int().default(3) }), move: z.enum(["up", "down"]),
  start: ({ top }): View => ({ floor: 0, top }),
  step(state, move) {
    if (state.top < 0) throw new Error("TRADE SECRET");
    return { ...state, floor: Math.max(0, state.floor + (move === "up" ? 1 : -1)) };
  },
  status: ({ floor, top }) => (floor < top ? { toMove: [0] } : { outcomes: ["won"] }),
  view: (state) => state, moves: () => ["up", "down"],
});
export default withCapabilities(rules, {
  sample: hidesNothing,
  board: { module: "./board.tsx", picture: "./art/stairs.svg", from: import.meta.url },
});`;

const BOARD = `import { defineBoard } from "turnwise/board";
import { fromComponent, NumberField } from "turnwise/preact";
import game, { type View } from "./game.js";
import stairs from "./art/stairs.svg";
import "./board.css";
export default defineBoard<typeof game>({
  mount: fromComponent(({ view, before, marked, play, draft, saveDraft }) => (
    <div class="board card">
      <img src={stairs} alt="Stairs" />
      <p>Floor {view.floor} of {view.top}{before && ", from " + before.floor}{marked && ", go " + marked}</p><p onClick={() => saveDraft("pencilled")}>Note: {draft}</p>
      {play && <button onClick={() => play("up")}>Climb</button>}
    </div>
  )),
  mountOptions: fromComponent(({ options, onChange }) => (
    <NumberField label="Storeys" min={1} value={options.top} onChange={(top) => onChange({ top })} />
  )),
  usualOptions: { top: 2 },
  describeEnding: ({ view }) => "You stand on floor " + view.floor + ".",
});`;

const FILES = {
  "game.ts": GAME,
  "board.tsx": BOARD,
  "board.css":
    '.card { padding: 7px; background: url("./art/stairs.svg") no-repeat } h1 { letter-spacing: 3px }',
  "art/stairs.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 9H9V0z"/></svg>',
  // What `tsc --init` writes. Under it, a compiler keeps an import whose names are all types.
  "tsconfig.json": '{"compilerOptions":{"verbatimModuleSyntax":true,"jsx":"react-jsx"}}',
};

const serve = (files, ...others) =>
  startServer(":memory:", ["game.ts", ...others], { cwd: folder({ ...FILES, ...files }) });

test("nothing of the rules or of the folder is served with a board", async () => {
  const { call, output } = await serve();
  expect(output.stderr).not.toContain("warning");
  const { text, headers } = await call("/boards/climb/board.js");
  expect(text).toContain("Storeys");
  expect(text).not.toMatch(/TRADE SECRET|turnwise-test|sourceMappingURL/);
  expect(
    (await call("/boards/climb/board.js", { headers: { "if-none-match": headers.get("etag") } }))
      .status,
  ).toBe(304);
  for (const file of ["game.ts", "board.tsx", "board.js.map", "..%2Fgame.ts"])
    expect((await call(`/boards/climb/${file}`)).status).toBe(404);
});

test("a board that does import the rules is built, with a warning", async () => {
  const { call, output } = await serve({
    "board.tsx": BOARD.replace("top: 2", "top: game.version"),
  });
  expect((await call("/boards/climb/board.js")).text).toContain("TRADE SECRET");
  expect(output.stderr).toContain("warning: The board of climb imports a game's rules");
});

test.each([
  [{ "board.tsx": BOARD.replace("usualOptions: {", "usualOptions: {{") }, /\nboard\.tsx:17:\d+: /],
  [
    { "board.tsx": BOARD.replace("./board.css", "./gone.css") },
    /\nboard\.tsx:5:8: Could not resolve/,
  ],
  [
    { "board.tsx": BOARD.replace("./art/stairs", "./gone") },
    /\nboard\.tsx:4:\d+: Could not resolve/,
  ],
  [{ "board.tsx": BOARD.replace("turnwise/preact", "turnwise/vue") }, /\nboard\.tsx:2:\d+: /],
  [{ "board.css": "p {}\n.a { background: url(./gone.png) }" }, /\nboard\.css:2:\d+: Could not/],
  [{ "board.tsx": "export const board = {};" }, /board\.tsx exports no board/],
  [{ "game.ts": GAME.replace("./board.tsx", "./gone.ts") }, /Could not resolve ".*gone\.ts"/],
  [
    { "game.ts": GAME.replace("stairs.svg", "stairs.bmp") },
    /Its picture must end in .*stairs\.bmp/,
  ],
  [
    { "game.ts": GAME.replace(/board: .*/, 'board: "./board.tsx",') },
    /such as { module: ".\/board.ts", from/,
  ],
])("a board that cannot be built is reported by file and line: %#", async (files, message) => {
  const cwd = folder({ ...FILES, ...files });
  expect(await turnwise("serve game.ts --port 0 --database :memory:", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a folder that holds no built board is refused at the start", async () => {
  const app = fastify().register(turnwisePage, { boards: { jugs: folder() } });
  await expect(app.ready()).rejects.toThrow("it has no board.js");
});

describe.skipIf(lacksChromium)("in a browser", () => {
  const styleOf = (page, selector, property) =>
    page
      .locator(selector)
      .evaluate(
        (element, name) => element.ownerDocument.defaultView.getComputedStyle(element)[name],
        property,
      );

  test("a board gets a form, hints, a reload, spectators and a review from the page", async () => {
    const { url } = await serve({}, "jugs");
    const page = await visit(`${url}/#/new/climb`);
    expect(await page.getByLabel("Storeys").inputValue()).toBe("2");
    await page.getByLabel("Storeys").fill("3");
    await press(page, "Play", "Climb");
    await sees(page, "Floor 1 of 3, from 0");
    await page.getByText("Note:").click();
    await page.reload();
    await sees(page, "Note: pencilled");
    await press(page, "Hint");
    await sees(page, "Floor 1 of 3, from 0, go up");
    expect(
      await page
        .getByAltText("Stairs")
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBe(9);
    expect(await flawsOf(page)).toEqual([]);

    // Its class names are its own, and its styles go when its screens do.
    expect(await styleOf(page, ".card", "padding")).toBe("7px");
    expect(await styleOf(page, ".card", "borderTopWidth")).toBe("0px");
    expect(await styleOf(page, "h1", "letterSpacing")).toBe("3px");

    const spectator = await visit(page.url().replace(/\/0$/, ""));
    await press(page, "Play it");
    await sees(spectator, "Floor 2 of 3, from 1");
    expect(await button(spectator, "Climb").count()).toBe(0);
    await press(page, "Climb");
    await sees(page, "You stand on floor 3.");
    await page.getByRole("link", { name: "Review the match" }).click();
    await press(page, "Next move");
    await sees(page, "Floor 1 of 3, from 0, go up");
    expect(await page.getByText("pencilled").count()).toBe(0);

    await page.goto(`${url}/#/new/jugs`);
    await sees(page, "my own");
    expect(await styleOf(page, "h1", "letterSpacing")).toBe("normal");
  });

  test("a board needs no framework and no default export, and is told when it goes", async () => {
    const source = `export function mount(element, { view }) {
      element.textContent = "Top: " + view.top;
      return { update() {}, destroy: () => localStorage.setItem("gone", "yes") };
    }`;
    const page = await visit((await serve({ "board.tsx": source })).url);
    await press(page, "Play Climb");
    await sees(page, "Top: 3");
    await page.getByRole("link", { name: "Turnwise" }).click();
    await button(page, "Play Climb").waitFor();
    expect(await page.evaluate("localStorage.gone")).toBe("yes");
  });

  test("a board that is asked for while the server is away comes once it is back", async () => {
    const cwd = folder(FILES);
    const first = await startServer(":memory:", ["game.ts"], { cwd });
    const page = await visit(first.url, { tolerate: /net::ERR_/ });
    await page.locator("img[src$='picture.svg']").waitFor();
    await first.stop();
    await press(page, "Play Climb");
    await sees(page, "Connection lost");
    await startServer(":memory:", ["game.ts", "--port", first.port], { cwd });
    expect(await page.getByText(/^Floor/).textContent()).toBe("Floor 0 of 2");
  });

  const FAIL = '(() => { throw new Error("broken"); })()';
  test.each([
    ["as it loads", `${FAIL}; export const mount = () => ({ update() {} });`],
    ["as it mounts", `export const mount = () => ${FAIL};`],
    [
      "as it updates",
      `export const mount = (_, { play }) => (setTimeout(() => play("down")), { update: () => ${FAIL} });`,
    ],
    ["in a timer", `export const mount = () => (setTimeout(() => ${FAIL}), { update() {} });`],
    [
      "in a promise",
      `export const mount = () => (Promise.resolve().then(() => ${FAIL}), { update() {} });`,
    ],
  ])("a board that throws %s gives way to the generic one", async (_, source) => {
    const page = await visit((await serve({ "board.tsx": source })).url, { tolerate: /broken/ });
    await press(page, "Play Climb");
    await sees(page, "own board has failed");
    await press(page, "up");
    await expect.poll(() => page.locator("pre").textContent()).toContain("floor: 1");
  });

  test("a form or an ending that throws gives way too", async () => {
    const source = BOARD.replace("options.top", FAIL).replace('"You stand on floor "', FAIL);
    const page = await visit(`${(await serve({ "board.tsx": source })).url}/#/new/climb`, {
      tolerate: /broken/,
    });
    await page.getByLabel("Top").fill("1");
    await press(page, "Play", "Climb");
    await sees(page, "You won!");
    expect(await page.locator("pre").textContent()).toContain("floor: 1");
  });

  test("a form from the schema starts the match with what it shows", async () => {
    const options = `z.object({
      top: z.int().default(3),
      mode: z.union([z.literal("a"), z.literal("b")]).default("b"),
      label: z.string().nullable().default("x"),
      note: z.string().nullable().default("y"),
      title: z.string().default("z"),
      clock: z.discriminatedUnion("type", [z.object({ type: z.literal("none") }), z.object({ type: z.literal("daily"), days: z.int() })]).default({ type: "daily", days: 2 }),
    }).meta({ id: "options" })`;
    const source = GAME.replace(/z\.object\(.*?\}\)/, options)
      .replace(/start: .*/, "start: (options) => ({ floor: 0, ...options }),")
      .replace(/board: .*/, "");
    const page = await visit(`${(await serve({ "game.ts": source })).url}/#/new/climb`);
    const shown = (label) => page.getByLabel(label).locator("option:checked").textContent();
    expect([await shown("Mode"), await shown(/^Clock(?! )/)]).toEqual(["b", "daily"]);
    await page.getByLabel("Label").fill("12");
    await page.getByLabel("Note").fill("");
    await page.getByLabel("Title").fill("");
    await page.getByLabel("Clock days").fill("5");
    await press(page, "Play");
    expect(await page.locator("pre").textContent()).toContain(
      'mode: "b"\nlabel: "12"\nnote: null\ntitle: ""\nclock: {"type":"daily","days":5}',
    );
  });

  test("an application serves the page under its own prefix, with a board that was built earlier", async () => {
    const built = folder();
    await writeBoard(await buildBoard(jugs), built);
    expect(readdirSync(built).toSorted()).toEqual(["board.css", "board.js", "picture.svg"]);
    writeFileSync(join(built, "board.js.map"), "{}");

    const app = fastify({ forceCloseConnections: true });
    onTestFinished(() => app.close());
    await app.register(turnwiseApi, { prefix: "/my/games", games: [jugs], database: ":memory:" });
    await app.register(turnwisePage, {
      prefix: "/my/games",
      boards: { jugs: pathToFileURL(built) },
    });
    const page = await visit(`${await app.listen({ host: "127.0.0.1", port: 0 })}/my/games`);
    await press(page, "Play Jugs", "Hint", "Play it");
    await sees(page, /went from jug/);
    expect((await app.inject("/my/games/boards/jugs/board.js.map")).statusCode).toBe(404);
  });
});
