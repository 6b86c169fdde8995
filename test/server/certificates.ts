import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const REVOKING =
  "[ca]\ndefault_ca=own\n[own]\ndatabase=index\ndefault_md=sha256\ndefault_crl_days=2\n";

/**
 * Makes NAME.crt and NAME.key in a folder: the authorities `ca` and `other`, `server` (for localhost)
 * and `client` from the first, and `self`, which signs itself for 127.0.0.1. There are also the lists
 * clean.crl and revoked.crl, which has `server` in it, and locked.key, the client's key under "sesame".
 */
export function makeCertificates(cwd) {
  const openssl = (words) => execFileSync("openssl", words.split(" "), { cwd, stdio: "pipe" });
  const issue = (name, subject, more = "") =>
    openssl(
      `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${subject} -keyout ${name}.key -out ${name}.crt${more}`,
    );
  const signed = " -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:false";
  issue("ca", "Authority");
  issue("other", "Other");
  issue("self", "127.0.0.1");
  issue("server", "server", `${signed} -addext subjectAltName=DNS:localhost`);
  issue("client", "holder", signed);
  openssl("pkey -in client.key -aes256 -passout pass:sesame -out locked.key");

  writeFileSync(join(cwd, "revoking"), REVOKING);
  writeFileSync(join(cwd, "index"), "");
  const asAuthority = (name, words) =>
    openssl(`ca -config revoking -cert ${name}.crt -keyfile ${name}.key ${words}`);
  const another = asAuthority("other", "-gencrl");
  const list = (name) =>
    writeFileSync(join(cwd, name), Buffer.concat([another, asAuthority("ca", "-gencrl")]));
  list("clean.crl");
  asAuthority("ca", "-revoke server.crt");
  list("revoked.crl");
  return (name) => readFileSync(join(cwd, name));
}
