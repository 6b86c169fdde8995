import { networkInterfaces } from "node:os";

export function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/i.test(host);
}

/** Returns the URL to open. For a wildcard host, it uses the machine's address on the network. */
export function addressOf(host: string, port: number): string {
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal);
  const name = host === "0.0.0.0" || host === "::" ? (outward?.address ?? "127.0.0.1") : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** A request's URL without its query, which must stay out of logs, since a token can stand in it. */
export function requestPath({ url }: { readonly url: string }): string {
  return url.split("?", 1)[0]!;
}
