// How `check` and `eval` make a checker of a policy's file and of their flags.
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { blame } from '../../js/blame.js';
import { MAX_LENGTH } from '../../js/checker/options.js';
import type { Checker } from '../../js/checker/types.js';
import { loadPolicy } from '../../js/policy/load.js';
import { PRESETS } from '../../js/policy/parts.js';
import { PWNED_PASSWORDS, readPolicy } from '../../js/policy/read.js';
import type { Policy } from '../../js/policy/types.js';
import { naming } from '../files/errors.js';
import type { Flags, Values } from './command.js';
import { readTerms, term } from './terms.js';
import { languageCodes, oneOf, text, whole } from './values.js';

export const POLICY_FLAGS = {
  policy: { value: ['FILE', text], help: 'A policy in JSON, which the options below add to' },
  offline: { help: 'Leave out what the policy would ask the network for' },
  filter: {
    short: 'f',
    value: ['FILE', text],
    multiple: true,
    help: 'A filter to use beside the preset; may be repeated',
  },
  preset: {
    value: oneOf(...PRESETS, 'none'),
    help: 'small, standard (default), large or none',
  },
  banned: {
    value: ['FILE', text],
    multiple: true,
    help: 'The same, for what the site bans; may be repeated',
  },
  language: {
    value: ['CODE', languageCodes],
    multiple: true,
    help: 'A language pack, such as ru, or all; may be repeated',
  },
  'min-length': { value: ['N', whole], help: 'Reject shorter passwords (default: 8)' },
  'max-length': { value: ['N', whole], help: 'Reject longer passwords (default: 1024)' },
  'min-score': { value: ['N', whole], help: 'Reject lower scores, from 0 to 4 (default: 3)' },
  'min-guesses': {
    value: ['N', whole],
    help: 'In place of the score, the fewest guesses that pass, such as 1e12',
  },
  term: {
    value: ['WORD', term],
    multiple: true,
    help: 'Reject passwords that are built on it; may be repeated',
  },
  terms: {
    value: ['FILE', text],
    multiple: true,
    help: 'The same, for each line of a file or item of a JSON array',
  },
  context: {
    value: ['WORD', text],
    multiple: true,
    help: "A word such as the site's name; may be repeated",
  },
} as const satisfies Flags;

/** An absolute path is never taken for a URL, so the command stays offline. */
function findFile(path: string): Promise<string> {
  return naming(path, async () => {
    if ((await stat(path)).isDirectory()) throw new Error('is a directory');
    return /^[a-z]+:/i.test(path) ? resolve(path) : path;
  });
}

const needsNetwork = (place: string): boolean =>
  place === PWNED_PASSWORDS || /^https?:/i.test(place);

async function readOffline(file: string, isOffline: boolean | undefined): Promise<Policy> {
  const policy = await readPolicy(await findFile(file));

  function keepLocal(key: string, places: readonly string[] = []): Promise<string[]> {
    if (!isOffline && places.some(needsNetwork)) {
      throw new Error(
        `${file}: ${key} needs the network, which the command never uses: give --offline to check without it`,
      );
    }
    const paths = places
      .filter((place) => !needsNetwork(place))
      .map((place) => (/^file:/i.test(place) ? fileURLToPath(place) : place));
    return Promise.all(paths.map(findFile)).catch((error) => {
      throw blame(`${file}: ${key}`, error);
    });
  }
  return {
    ...policy,
    filters: await keepLocal('filters', policy.filters),
    banned: await keepLocal('banned', policy.banned),
    breaches: (await keepLocal('breaches', policy.breaches ? [policy.breaches] : []))[0],
  };
}

/** What leaves a hit no other reason than the kind of its list. */
function listsOnly({ preset, languages, filters = [], banned, breaches }: Policy): Policy {
  return {
    preset,
    languages,
    banned,
    filters: [...filters, ...(breaches ? [breaches] : [])],
    minLength: 0,
    maxLength: MAX_LENGTH,
  };
}

/** Names a limit by its flag if that was given, or else by the policy's file. */
function inUsersWords(error: Error, values: Values<typeof POLICY_FLAGS>): Error {
  const flagOf = (key: string): string =>
    key.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
  const isFlag = (key: string): boolean => !values.policy || flagOf(key) in values;
  const { message } = error;
  if (!(error instanceof RangeError || error instanceof TypeError)) return error;
  if (message.startsWith('filters must be given'))
    return new Error('with no preset, give a list of passwords with -f');
  const renamed = message.replace(/\b(min|max)(Length|Score|Guesses)\b/g, (key) =>
    isFlag(key) ? `--${flagOf(key)}` : key,
  );
  return new Error(values.policy && renamed === message ? `${values.policy}: ${message}` : renamed);
}

/** With `isListed` the checker has only lists, and has no preset beside `-f` unless one is named. */
export async function checkerFor(
  values: Values<typeof POLICY_FLAGS>,
  isListed = false,
): Promise<Checker> {
  const shared =
    values.policy === undefined ? {} : await readOffline(values.policy, values.offline);
  const own: Policy = {
    preset: values.preset ?? (isListed && values.filter && !shared.preset ? 'none' : undefined),
    filters: await Promise.all((values.filter ?? []).map(findFile)),
    banned: await Promise.all((values.banned ?? []).map(findFile)),
    languages: values.language?.flat(),
    minLength: values['min-length'],
    maxLength: values['max-length'],
    minScore: values['min-score'],
    minGuesses: values['min-guesses'],
    terms: [values.term ?? [], ...(await Promise.all((values.terms ?? []).map(readTerms)))].flat(),
    context: values.context,
  };
  const loading = isListed
    ? loadPolicy(listsOnly(shared), listsOnly(own))
    : loadPolicy(shared, own);
  return loading.catch((error) => {
    throw inUsersWords(error, values);
  });
}
