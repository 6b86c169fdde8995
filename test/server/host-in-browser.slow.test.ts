import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { build, createLogger } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { aliases } from "../../scripts/aliases.js";
import { HOME_NETWORK, lacksChromium, visit } from "../support/browser.js";

const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="host.js"></script>';
const JOIN_KEY = "a key that is long enough";

/** Vite replaces a module of Node's with an empty one, and only warns of it. */
async function bundle() {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    customLogger: { ...createLogger("error"), warn, warnOnce: warn },
    resolve: { alias: aliases },
    build: {
      write: false,
      rolldownOptions: {
        input: join(import.meta.dirname, "../fixtures/host-in-browser.ts"),
        output: { codeSplitting: false },
      },
    },
  });
  expect(warnings).toEqual([]);
  return output[0].code;
}

async function pageWith(script) {
  const server = createServer(({ url }, response) => {
    const [type, body] = url === "/" ? ["text/html", PAGE] : ["text/javascript", script];
    response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return visit(`http://${HOME_NETWORK}:${server.address().port}/`);
}

test.skipIf(lacksChromium)("a browser hosts a match with a join, a bot and a rematch", async () => {
  const page = await pageWith(await bundle());
  // An insecure page has no crypto.subtle, and the host must work there too.
  expect(await page.evaluate("isSecureContext")).toBe(false);
  const played = await page.evaluate((key) => globalThis.play(key), JOIN_KEY);
  const { first, second, record } = played;

  const mac = createHmac("sha256", played.invitation).update(JOIN_KEY).digest();
  expect(played.token).toBe(mac.toString("base64url", 0, 24));
  expect(played.wrongToken).toBe("WrongToken");
  expect(played.hint.text).toBeTypeOf("string");

  expect(first[0]).toMatchObject({ seat: 0, seats: [{ name: "Ada" }, { bot: "mcts" }] });
  expect(first.map(({ version }) => version)).toEqual([...first.keys()]);
  expect(first.at(-1).outcomes).toHaveLength(2);
  expect(record.entries.slice(0, 4).map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
  expect(played.review.moves).toHaveLength(first.length - 1);

  expect(second[0]).toMatchObject({ seat: 1, seats: [{ bot: "mcts" }, { name: "Ada" }] });
  expect(second[0].id).not.toBe(first[0].id);
  expect(second.at(-1).outcomes).toHaveLength(2);
});
