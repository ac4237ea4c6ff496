// Reads a policy, checks its keys, and finds its files. `load` checks the ranges of its numbers.
import { beside, readLocalFile } from '#platform';
import { isRecord, requireOptions, requireType } from '../arguments.js';
import { blame } from '../blame.js';
import { entryOf, needingPacks, packOf } from './parts.js';
import type { Policy, PolicySource } from './types.js';

export const PWNED_PASSWORDS = 'pwned-passwords';

type Type = [type: 'string' | 'number' | 'strings', inWords: string];

const TEXT: Type = ['string', 'a string'];
const NUMBER: Type = ['number', 'a number'];
const WORDS: Type = ['strings', 'an array of strings'];
const FILES: Type = ['strings', 'an array of the paths or URLs of filters'];

const TYPES: Record<keyof Policy, Type> = {
  $schema: TEXT,
  preset: TEXT,
  minLength: NUMBER,
  maxLength: NUMBER,
  minScore: NUMBER,
  minGuesses: NUMBER,
  terms: WORDS,
  context: WORDS,
  languages: WORDS,
  filters: FILES,
  banned: FILES,
  breaches: ['string', `${PWNED_PASSWORDS}, or the path or URL of a SHA-1 filter`],
};

/** Also gives where the file was found, which a redirect may have changed. */
async function readFile(file: string | URL): Promise<[bytes: Uint8Array, place: string | URL]> {
  const local = await readLocalFile(file);
  if (local) return [local as Uint8Array, file];
  const response = await fetch(file);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return [new Uint8Array(await response.arrayBuffer()), response.url || file];
}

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
    const where = at ? `line ${text.slice(0, +at).split(/\r\n?|\n/).length} ` : '';
    const hint = text.includes('{') ? ', which allows no comment or trailing comma' : '';
    throw new Error(`${where}is not valid JSON${hint}`);
  }
  requireType(isRecord(policy), 'a policy', 'an object');
  // The parser would keep only the last.
  const keys = [...text.matchAll(/("(?:\\.|[^"\\])*")\s*(:?)/g)].flatMap(([, key, colon]) =>
    colon ? JSON.parse(key as string) : [],
  );
  const repeated = keys.find((key, at) => keys.indexOf(key) < at);
  if (repeated) throw new Error(`${repeated} is given twice`);
  return policy as Policy;
}

/** Gives the value, with any path in it made whole. */
async function readKey(key: string, value: unknown, file?: string | URL): Promise<unknown> {
  requireOptions({ [key]: value }, Object.keys(TYPES));
  if (value === undefined) return value;
  const [type, expected] = TYPES[key as keyof Policy];
  const isList = Array.isArray(value) && value.every((item) => typeof item === 'string');
  requireType(type === 'strings' ? isList : typeof value === type, key, expected);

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
  // A query may hold a token.
  const named = (error: unknown) => (file ? blame(`${file}`.replace(/\?.*/s, ''), error) : error);

  const [given, place] = file
    ? await readFile(file)
        .then(([bytes, place]) => [parse(decode(bytes)), place] as const)
        .catch((error) => raise(named(error)))
    : [source as Policy];
  const policy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    try {
      policy[key] = await readKey(key, value, place);
    } catch (error) {
      onFault(named(error));
    }
  }
  delete policy.$schema;
  return policy;
}
