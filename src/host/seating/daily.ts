import { type Journal, DAILY_SECRET_ID } from "../../journal/journal.js";
import type { CatalogueEntry } from "../catalogue.js";
import type { Context } from "../context.js";
import { HostError } from "../errors.js";
import { newSecret, secretForKey } from "../secrets.js";

const HOUR_MS = 3_600_000;
/** The hours from UTC of the last time zone, of one between, and of the first. They span up to three dates. */
const ZONES = [-12, 0, 14];

/** What a match is dealt from. */
export interface Dealing {
  readonly options: unknown;
  readonly seed?: string;
}

/** The deal that everyone gets on a date. Nobody gets it before that date has begun somewhere. */
export async function dailyDealing(
  { store, dailySecret }: Context,
  { game, info }: CatalogueEntry,
  date: string,
): Promise<Dealing> {
  if (!info.daily) throw new HostError("NoDaily", `${game.title} has no puzzle of the day.`);
  if (!ZONES.map(dateIn).includes(date))
    throw new HostError(
      "NoDaily",
      `It is not ${date} anywhere today. Is your device's date right?`,
    );
  const secret = dailySecret ?? (await storedSecret(store.journal));
  return { options: info.daily, seed: secretForKey(secret, `${game.name} ${date}`, "") };
}

function dateIn(zone: number): string {
  return new Date(Date.now() + zone * HOUR_MS).toISOString().slice(0, 10);
}

/** The first host to need it draws it. Every server then deals alike, also after a restart. */
async function storedSecret(journal: Journal): Promise<string> {
  const [row] = await journal.read(DAILY_SECRET_ID, 0, 1);
  if (row !== undefined) return JSON.parse(row.body);
  await journal.append({ match: DAILY_SECRET_ID, version: 0, body: JSON.stringify(newSecret()) });
  return storedSecret(journal);
}
