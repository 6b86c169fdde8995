// These tell what kind of player is meant, without loading the code that runs one.
export const RUN = "run:";

export function isProgram(who: string): boolean {
  return who.startsWith(RUN);
}

export function isModule(who: string): boolean {
  return !isProgram(who) && /\.[cm]?[jt]s$/.test(who);
}

/** Whether it has the form of a bot's name, and so would run nobody else's code. */
export function isBotName(who: string): boolean {
  return !isProgram(who) && !/[\s/\\]|\.[a-z]+$/i.test(who);
}
