import { networkInterfaces } from "node:os";

export function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/i.test(host);
}

/** Where a browser finds a server that listens on this host. For "all of them", that is the network's. */
export function addressOf(host: string, port: number): string {
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal);
  const name = host === "0.0.0.0" || host === "::" ? (outward?.address ?? "127.0.0.1") : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}
