export type OnError = (error: unknown) => void;

/**
 * Makes a function give `undefined` where it would throw, so that the rest goes on. It may be called
 * at each key, so of a run of failures only the first is reported.
 */
export function tolerant<Args extends unknown[], Result>(
  run: (...args: Args) => Result,
  report: OnError,
): (...args: Args) => Result | undefined {
  let failures = 0;
  return (...args) => {
    try {
      const result = run(...args);
      failures = 0;
      return result;
    } catch (error) {
      if (failures++ === 0) report(error);
      return undefined;
    }
  };
}
