/** Keeps the latest result of `work`, for as long as it is asked about inputs with the same key. */
export function keepingLatest<Input, Value>(
  keyOf: (input: Input) => string,
  work: (input: Input) => Value,
): (input: Input) => Value {
  let latest: { readonly key: string; readonly value: Value } | undefined;
  return (input) => {
    const key = keyOf(input);
    if (latest?.key !== key) latest = { key, value: work(input) };
    return latest.value;
  };
}
