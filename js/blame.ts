/** The same error, with the name of the file or the attribute to mend. */
export function blame(name: string, cause: unknown): Error {
  const Kind = [TypeError, RangeError].find((kind) => cause instanceof kind) ?? Error;
  return Object.assign(new Kind(`${name}: ${(cause as Error)?.message}`), { cause });
}
