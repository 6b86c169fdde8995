import { X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";
import { messageOf } from "../../base/result.js";
import type { UrlParameters } from "./url.js";

const VERSIONS: readonly SecureVersion[] = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];

/** The ways to reach a host over TCP, in the order that psql tries them. False is plain text. */
export function encryptions(
  parameters: UrlParameters,
  host: string,
): (ConnectionOptions | false)[] {
  const { sslmode, sslrootcert, channel_binding, sslnegotiation } = parameters;
  if (sslmode === "disable") return [false];
  const tls = tlsOptions(parameters, host);
  if (sslrootcert === "system" || channel_binding === "require" || sslnegotiation === "direct")
    return [tls];
  if (sslmode === "allow") return [false, tls];
  return sslmode === "prefer" ? [tls, false] : [tls];
}

function tlsOptions(parameters: UrlParameters, host: string): ConnectionOptions {
  const { sslmode = "", sslrootcert } = parameters;
  const ca = sslrootcert === "system" ? undefined : fileOf(parameters, "sslrootcert", "root.crt");
  const verifies =
    sslmode.startsWith("verify") || (sslmode !== "no-verify" && Boolean(ca ?? sslrootcert));
  if (parameters.sslcrl !== undefined && !verifies)
    throw new Error("Its sslcrl would not be checked. Add sslmode=verify-full&sslrootcert=FILE.");
  // Anyone can get a certificate from a public authority, so only the name in one proves anything.
  const checksName = sslmode === "verify-full" || ca === undefined;
  const cert = fileOf(parameters, "sslcert", "postgresql.crt");
  return {
    ca,
    cert,
    key: cert && fileOf(parameters, "sslkey", "postgresql.key"),
    passphrase: parameters.sslpassword,
    // Node reads only the first list in a string.
    crl: fileOf(parameters, "sslcrl", "root.crl")?.split(/(?<=-----END X509 CRL-----)(?=.*-)/s),
    minVersion: versionIn(parameters, "ssl_min_protocol_version"),
    maxVersion: versionIn(parameters, "ssl_max_protocol_version"),
    servername: isIP(host) ? undefined : host,
    rejectUnauthorized: verifies,
    checkServerIdentity: (_, { raw }) =>
      checksName ? wrongName(new X509Certificate(raw), host) : undefined,
  };
}

/** Reads the file that a parameter names, or else psql's usual one, if that exists. */
function fileOf(parameters: UrlParameters, name: string, usualName: string): string | undefined {
  const usual =
    process.platform === "win32"
      ? join(process.env.APPDATA ?? "", "postgresql", usualName)
      : join(homedir(), ".postgresql", usualName);
  const path = parameters[name] ?? (existsSync(usual) ? usual : undefined);
  try {
    const text = path && readFileSync(path, "utf8");
    // Node would take an empty list of authorities to mean all the public ones.
    if (text?.includes("-----BEGIN") === false) throw new Error(`${path} holds no PEM text.`);
    return text;
  } catch (thrown) {
    throw new Error(`Its ${name} must name a PEM file: ${messageOf(thrown)}`, { cause: thrown });
  }
}

function versionIn(parameters: UrlParameters, name: string): SecureVersion | undefined {
  const wanted = parameters[name]?.toLowerCase();
  const version = VERSIONS.find((known) => known.toLowerCase() === wanted);
  if (wanted && !version) throw new Error(`Its ${name} must be one of: ${VERSIONS.join(", ")}.`);
  return version;
}

/** Unlike Node, psql also finds an address among a certificate's names, if it lists no address. */
function wrongName(certificate: X509Certificate, host: string): Error | undefined {
  const subject = certificate.subjectAltName?.includes("IP Address:") ? "never" : "always";
  const found = isIP(host)
    ? (certificate.checkIP(host) ?? certificate.checkHost(host, { subject, wildcards: false }))
    : certificate.checkHost(host, { partialWildcards: false });
  if (found !== undefined) return undefined;
  return new Error(
    `The server's name is ${certificate.subjectAltName ?? certificate.subject}, not ${host}. ` +
      "Write that name as the host, or write sslmode=verify-ca&sslrootcert=FILE.",
  );
}
