// How `check` and `eval` choose their filters and their policy.

import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { loadChecker } from '../../js/checker.js';
import type { ExplainingChecker } from '../../js/types.js';
import { naming } from '../builder/errors.js';
import { openText } from '../lists/text.js';
import type { Flags, Values } from './command.js';
import { languageCodes, presetName, readLanguage, readPreset } from './shipped.js';
import { text, whole } from './values.js';

export const POLICY_FLAGS = {
  filter: {
    short: 'f',
    value: ['FILE', text],
    multiple: true,
    help: 'A filter to use; may be repeated',
  },
  preset: {
    value: presetName,
    help: 'small, standard or large (default: standard, or none with -f)',
  },
  banned: {
    value: ['FILE', text],
    multiple: true,
    help: "A filter of the site's own, beside the preset; may be repeated",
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
    help: 'In place of the score, the least attack, such as 1e12',
  },
  term: {
    value: ['WORD', text],
    multiple: true,
    help: 'Reject passwords that are built on it; may be repeated',
  },
  terms: { value: ['FILE', text], multiple: true, help: 'The same, for each line of a text file' },
  context: {
    value: ['WORD', text],
    multiple: true,
    help: "A word such as the site's name; may be repeated",
  },
} as const satisfies Flags;

/** An absolute path is never taken for a URL, so the command stays offline. */
function findFilter(path: string): Promise<string> {
  return naming(path, async () => {
    if ((await stat(path)).isDirectory()) throw new Error('is a directory');
    return /^[a-z]+:/i.test(path) ? resolve(path) : path;
  });
}

function readTerms(path: string): Promise<string[]> {
  return naming(path, async () => {
    const bytes = await buffer(await openText(createReadStream(path)));
    if (!isUtf8(bytes)) throw new Error('is not UTF-8: save it so');
    const terms = bytes.toString().match(/\S.*/g);
    if (!terms) throw new Error('has no terms');
    return terms;
  });
}

export async function loadPolicy(values: Values<typeof POLICY_FLAGS>): Promise<ExplainingChecker> {
  const filters = await Promise.all((values.filter ?? []).map(findFilter));
  const banned = await Promise.all((values.banned ?? []).map(findFilter));
  const languages = await Promise.all([...new Set(values.language?.flat())].map(readLanguage));
  const terms = [
    values.term ?? [],
    ...(await Promise.all((values.terms ?? []).map(readTerms))),
  ].flat();
  const preset = values.preset ?? (filters.length > 0 ? undefined : 'standard');
  const options = {
    filters,
    banned,
    languages,
    minLength: values['min-length'],
    maxLength: values['max-length'],
    minScore: values['min-score'],
    minGuesses: values['min-guesses'],
    terms,
    context: values.context,
  };
  return loadChecker(options, preset && (await readPreset(preset))).catch((error: Error) => {
    error.message = error.message.replace(
      /^(min|max)(Length|Score|Guesses) must/,
      (_, bound, name) => {
        return `--${bound}-${name.toLowerCase()} must`;
      },
    );
    throw error;
  });
}
