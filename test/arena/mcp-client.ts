import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { BIN, ROOT } from "../support/cli.js";

/** The official client, on a real process. `heard` has all that the model was given. */
export async function model(...args) {
  const client = new Client({ name: "test", version: "1" });
  const faults = [];
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the SDK has only this
  client.onerror = (error) => faults.push(error);
  const command = {
    command: process.execPath,
    args: [BIN, "mcp", ...args],
    cwd: ROOT,
    stderr: "ignore",
  };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close().then(() => expect(faults).toEqual([])));
  const heard = [];
  async function call(name, input = {}) {
    const result = await client.callTool({ name, arguments: input });
    heard.push(result);
    const [{ text }] = result.content;
    return result.isError ? { error: text } : { ...result.structuredContent, text };
  }
  return { client, call, heard };
}
