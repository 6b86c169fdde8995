import { statSync } from "node:fs";

/** Files that were read, as they were then. Polling them, unlike `fs.watch`, works with every editor and on every disk. */
export interface Sources {
  /** It must be called before the file is read, so that no save is missed. */
  readonly add: (path: string) => void;
  readonly haveChanged: () => boolean;
}

export function sources(): Sources {
  const stamps = new Map<string, string>();
  return {
    add: (path) => void (stamps.has(path) || stamps.set(path, stampOf(path))),
    haveChanged: () => [...stamps].some(([path, stamp]) => stampOf(path) !== stamp),
  };
}

function stampOf(path: string): string {
  try {
    const { ctimeMs, mtimeMs, size } = statSync(path);
    return `${ctimeMs} ${mtimeMs} ${size}`;
  } catch {
    return "unreadable";
  }
}
