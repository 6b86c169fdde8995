import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { effort } from "./effort.js";
import { onFileFinished } from "./file-finished.js";
import { lacks, onPath } from "./installed.js";

// The headless shell has no windows to draw, and runs these tests in half the time.
const executablePath =
  process.env.CHROMIUM ??
  ["chromium-headless-shell", "chromium", "chromium-browser"].map(onPath).find(Boolean);

export const lacksChromium = lacks("Chromium", executablePath !== undefined);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** What Chromium logs when the server refuses a request. */
export const REFUSED = /status of 4\d\d/;

/** A name that is not loopback's, so that the page is no secure context, as on a home network. */
export const HOME_NETWORK = "games.test";

let launched;

async function launch() {
  const browser = await chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
    ],
  });
  onFileFinished(() => {
    launched = undefined;
    return browser.close();
  });
  return browser;
}

/**
 * A browser of someone's own. The test fails if its page logs an error or asks for anything from
 * elsewhere. Chromium logs each failed request, so a test that causes some names them in `tolerate`.
 */
export async function visit(url, { tolerate, ...options } = {}) {
  launched ??= launch();
  const context = await (await launched).newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on("weberror", (thrown) => {
    if (!tolerate?.test(String(thrown.error()))) faults.push(String(thrown.error()));
  });
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type()) && !tolerate?.test(message.text()))
      faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export const sees = (page, text) => page.getByText(text).first().waitFor();

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds, and whether the page is wider than its window. */
export async function flawsOf(page) {
  const flaws = [];
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  for (const colorScheme of effort(["light"], ["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(
      (settings) => window.axe.run(settings).then((found) => found.violations),
      {
        resultTypes: ["violations"],
        ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }),
      },
    );
    for (const { id, nodes } of violations)
      flaws.push(...nodes.map(({ html }) => `${id} (${colorScheme}): ${html}`));
  }
  if (
    await page.evaluate(
      "document.documentElement.scrollWidth > document.documentElement.clientWidth",
    )
  )
    flaws.push("it scrolls sideways");
  return flaws;
}
