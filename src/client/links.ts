/** What a link to the page gives: an invitation, a seat's token, or with neither any open seat. */
export interface SeatLink {
  readonly id: string;
  readonly invitation?: string;
  readonly token?: string;
}

/** The secret is in the fragment, which a browser sends to no server and so to no log. */
export function fragmentOf({ id, invitation, token }: SeatLink): string {
  if (token !== undefined) return `#/seat/${id}/${token}`;
  return invitation === undefined ? `#/take/${id}` : `#/join/${id}/${invitation}`;
}

export function parseFragment(fragment: string): SeatLink | undefined {
  const [, screen, id = "", secret = ""] = fragment.split("/");
  if (!/^[\w-]{1,100}$/.test(id)) return undefined;
  if (screen === "seat") return { id, token: secret };
  if (screen === "join") return { id, invitation: secret };
  return screen === "take" ? { id } : undefined;
}
