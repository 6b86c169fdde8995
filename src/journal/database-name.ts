import { existsSync } from "node:fs";

const URL_FORM = "postgres://USER:PASSWORD@HOST:PORT/NAME";

/** What is taken for a setting gone wrong rather than a path, with what to write instead. */
const MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, "It is empty."],
  [/^[\s"'`“‘<]|\s$/, "Leave out the quotes or spaces round it."],
  [/^(sqlite\d?|file)[+\w]*:/i, "For a SQLite file, write only its path, such as games.db."],
  [/^jdbc:postgres/i, 'Leave out "jdbc:".'],
  [/^postgres(ql)?[+\w]*:\/\//i, 'Begin it with exactly "postgres://".'],
  [/^:/, 'For a database in memory, write ":memory:".'],
  [/^\$[{(A-Z]|^%\w+%$/, "Write the variable's value, and not its name."],
  // One letter and a colon is a drive on Windows.
  [
    /^[\w .-]+=|^[\w+.-]{2,}:|.{2}:\/\/|:[^/\\]*@|password=/i,
    `For PostgreSQL, write ${URL_FORM}. For a file of this name, begin it with "./".`,
  ],
];

export function isPostgresUrl(database: string): boolean {
  return /^postgres(ql)?:\/\//.test(database) && !/[ \t]$/.test(database);
}

/** Says what to write instead, unless it is a path. A file that exists is one, whatever its name. */
export function mistakeIn(database: string): string | undefined {
  if (/^\.{0,2}[/\\](?!\/)/.test(database) || existsSync(database)) return undefined;
  return MISTAKES.find(([pattern]) => pattern.test(database))?.[1];
}

/** Gives a URL's scheme, hosts and name, or nothing if these cannot be told from a password. */
export function withoutSecrets(url: string): string | undefined {
  const shown =
    /^(\w+:\/+)(?:[^?]*@)?((?:(?:[\w.%-]*|\[[\da-f:]+\])(?::\d{1,5})?[,/])*[\w.-]*)(?:\?[^@]*)?$/i;
  return shown.exec(url)?.slice(1).join("");
}
