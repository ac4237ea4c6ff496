// Reads a policy, checks its keys, and finds its files. `load` checks the ranges of its numbers.
import { beside } from '#platform';
import { requireOptions, requireType } from '../options.js';
import { type FilterFile, openSource } from '../sources.js';
import { blame, entryOf, needingPacks, packOf } from './parts.js';
import type { Policy, PolicySource } from './types.js';

export const PWNED_PASSWORDS = 'pwned-passwords';

const TYPES: Record<keyof Policy, 'string' | 'number' | 'strings'> = {
  $schema: 'string',
  preset: 'string',
  minLength: 'number',
  maxLength: 'number',
  minScore: 'number',
  minGuesses: 'number',
  terms: 'strings',
  context: 'strings',
  languages: 'strings',
  filters: 'strings',
  banned: 'strings',
  breaches: 'string',
};

/** By tag, so that a promise or a response, which has no keys, does not pass for an empty object. */
export const isRecord = (value: unknown): boolean =>
  Object.prototype.toString.call(value) === '[object Object]';

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('is not UTF-8: save it so');
  }
}

function parse(text: string): Policy {
  let policy: unknown;
  try {
    policy = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which by a slip may be a list of passwords.
    const at = /in JSON at position (\d+)/.exec(`${error}`)?.[1];
    const where = at ? ` at line ${text.slice(0, +at).split(/\r\n?|\n/).length}` : '';
    throw new Error(`is not valid JSON${where}: it may have no comments or trailing commas`);
  }
  requireType(isRecord(policy), 'a policy', 'an object');
  // The parser would keep only the last.
  const keys = [...text.matchAll(/("(?:\\.|[^"\\])*")\s*(:?)/g)].flatMap(([, key, colon]) =>
    colon ? key : [],
  );
  const repeated = keys.find((key, at) => keys.indexOf(key) < at);
  if (repeated) throw new Error(`${repeated} is given twice`);
  return policy as Policy;
}

/** Gives the value, with any path in it made whole. */
async function readKey(key: string, value: unknown, file?: string | URL): Promise<unknown> {
  requireOptions({ [key]: value }, Object.keys(TYPES));
  if (value === undefined) return value;
  const type = TYPES[key as keyof Policy];
  const isList = Array.isArray(value) && value.every((item) => typeof item === 'string');
  if (type === 'strings') requireType(isList, key, 'an array of strings');
  else requireType(typeof value === type, key, `a ${type}`);

  async function locate(name: string): Promise<string> {
    requireType(name !== '', key, 'a URL or a path, and not empty');
    return file ? beside(file, name) : name;
  }
  if (key === 'preset') entryOf(value as string);
  if (key === 'languages') needingPacks(value as string[]).forEach(packOf);
  if (key === 'filters' || key === 'banned') return Promise.all((value as string[]).map(locate));
  return key === 'breaches' && value !== PWNED_PASSWORDS ? locate(value as string) : value;
}

function raise(error: unknown): never {
  throw error;
}

/** A key that is at fault goes to `onFault`. If that returns, the other keys still hold. */
export async function readPolicy(
  source: PolicySource,
  onFault: (error: unknown) => void = raise,
): Promise<Policy> {
  const file = typeof source === 'string' || source instanceof URL ? source : undefined;
  requireType(Boolean(file) || isRecord(source), 'policy', 'an object, a URL or a path');
  const opened = file && ((await openSource(file, 'policy')) as FilterFile);
  const named = (error: unknown): unknown => (opened ? blame(opened.name, error) : error);

  let given = source as Policy;
  try {
    if (opened) given = parse(decode(opened.bytes));
  } catch (error) {
    throw named(error);
  }
  const policy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    try {
      policy[key] = await readKey(key, value, file);
    } catch (error) {
      onFault(named(error));
    }
  }
  delete policy.$schema;
  return policy;
}
