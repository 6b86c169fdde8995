// Playwright drives only its own build of Firefox, so Debian's is driven through Marionette.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { folder, start } from "../support/cli.js";
import { lacks } from "../support/installed.js";

export const lacksFirefox = lacks("firefox-esr");

/** Opens a page. Its elements are named by XPath, and waited for. */
export async function visitInFirefox(url) {
  const profile = folder({ "user.js": 'user_pref("marionette.port", 0);' });
  const args = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const { child, ended } = start("firefox-esr", args, { env: { ...process.env, HOME: profile } });
  onTestFinished(async () => void (child.kill(), await ended));
  const port = await vi.waitUntil(
    () =>
      existsSync(join(profile, "MarionetteActivePort")) &&
      Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8")),
    { timeout: 120_000 },
  );

  const socket = connect(port, "127.0.0.1").on("error", () => {});
  let unread = Buffer.alloc(0);
  /** A message is its length in bytes, a colon, and JSON. */
  async function receive() {
    for (;;) {
      const from = unread.indexOf(":") + 1;
      const to = from + Number(unread.subarray(0, from - 1).toString());
      if (from > 0 && unread.length >= to) {
        const message = JSON.parse(unread.subarray(from, to).toString());
        unread = unread.subarray(to);
        return message;
      }
      await once(socket, "more");
    }
  }
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    socket.emit("more");
  });

  let sent = 0;
  async function command(name, parameters = {}) {
    const json = JSON.stringify([0, ++sent, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  }
  const find = async (value) =>
    Object.values(await command("FindElement", { using: "xpath", value }))[0];

  await receive();
  await command("NewSession", { timeouts: { implicit: 30_000 } });
  await command("Navigate", { url });
  return {
    click: async (path) => command("ElementClick", { id: await find(path) }),
    textOf: async (path) => command("GetElementText", { id: await find(path) }),
    reload: () => command("Refresh"),
  };
}
