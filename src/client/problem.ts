/** An error, as in RFC 9457, with a stable `code`. */
export interface Problem {
  /** It is 0 if the server was not reached. */
  readonly status: number;
  readonly code: string;
  readonly title: string;
  readonly detail: string;
}
