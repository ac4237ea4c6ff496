import { getSystemErrorMap } from 'node:util';

/** What went wrong, without the code and the call that Node puts round a system's message. */
export function causeOf(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || message;
}

/** An error whose message starts with a file's name, and a line's number if one is at fault. */
export class FileError extends Error {
  constructor(name: string, problem: string, line?: number) {
    super(`${name}${line ? `:${line}` : ''}: ${problem}`);
  }
}

function named(name: string, cause: unknown): FileError {
  if (cause instanceof FileError) return cause;
  return Object.assign(new FileError(name, causeOf(cause)), { cause });
}

/** Runs the work, and puts the file's name to any error that has none. */
export async function naming<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw named(name, cause);
  }
}

/** The same for a stream. What its consumer throws is left alone. */
export async function* namingEach<T>(name: string, items: AsyncIterable<T>): AsyncIterable<T> {
  try {
    yield* items;
  } catch (cause) {
    throw named(name, cause);
  }
}
