import { Option } from "commander";
import { GAME } from "../load-game.js";
import { days, httpUrl, integerIn, moreOrigins, moreProxies } from "../values.js";
import { type Declarations, lazily } from "./declaration.js";
import { withOfferedBots } from "./running.js";

const GAMES = `each is ${GAME}; without any, the built-in ones`;

export const SERVING: Declarations = {
  serve: (command) =>
    withOfferedBots(
      command
        .description("host games: a page to play them on, and the HTTP API")
        .argument("[game...]", GAMES)
        .addOption(
          new Option("--port <n>", "0 picks a free one (default: 8470, or a free one)")
            .env("PORT")
            .argParser((text) => text && integerIn(0, 65_535)(text)),
        )
        // HOST is not read, because some shells set it to the machine's name.
        .addOption(
          new Option(
            "--host <address>",
            "0.0.0.0 opens it to the network (default: 127.0.0.1)",
          ).env("TURNWISE_HOST"),
        )
        .option("--public-url <url>", "the address that others reach it at", httpUrl)
        .addOption(
          new Option(
            "--database <file-or-url>",
            "a SQLite file, or a postgres:// URL (default: turnwise.db)",
          ).env("DATABASE_URL"),
        )
        .option(
          "--rate-limit <n>",
          "requests a minute from one seat or address, or 0 for no limit",
          integerIn(0),
          1200,
        )
        .option(
          "--delete-idle <days>",
          "delete matches with no move for so long (default: never)",
          days,
        )
        .option("--no-lobby", "list no matches, and let people in by invitation alone")
        .option("--cors <origins>", "other sites whose pages may call the API, or *", moreOrigins)
        .option(
          "--trust-proxy <addresses>",
          "proxies whose X-Forwarded-For is believed, or how many stand in front",
          moreProxies,
        )
        .addOption(
          new Option("--log-level <level>", "(default: info, or warn on a terminal)").choices([
            "info",
            "warn",
            "error",
            "silent",
          ]),
        ),
    ).action(lazily(() => import("../commands/serve.js"))),

  mcp: (command) =>
    withOfferedBots(
      command
        .description("let a language model play, as an MCP server on standard input and output")
        .argument("[game...]", GAMES)
        .option("--server <url>", "play on this running server, and on no other", httpUrl),
    ).action(lazily(() => import("../commands/mcp.js"))),
};
