/** Receives the failures that have no caller to be thrown to. A pino logger or `console` fits. */
export interface HostLog {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}
