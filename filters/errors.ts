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

/** Runs the work, and puts the file's name to any error that has none. */
export async function naming<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof FileError) throw cause;
    throw Object.assign(new FileError(name, causeOf(cause)), { cause });
  }
}
