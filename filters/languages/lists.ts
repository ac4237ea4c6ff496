/** Turns a recipe into the weighted entries of its word lists. */
import { type Recipe, vocabulary } from './recipe.js';
import { unaccented } from './sources/unicode.js';
import type { Words } from './sources/words.js';

export type List = keyof NonNullable<Recipe['shares']>;

/** The scripts of the world's other languages, which turn up in any corpus, belong in none. */
function listOf(word: string, ownScript: RegExp): List | undefined {
  if (/^[a-z\d]+$/.test(unaccented(word))) return 'latin';
  if (/^(?!.*[a-z]).*\p{sc=Han}/u.test(word)) return 'han';
  return ownScript.test(word) ? 'script' : undefined;
}

function scriptPattern(code: string): RegExp {
  const { script } = new Intl.Locale(code).maximize();
  const names = { Jpan: ['Hira', 'Kana'], Kore: ['Hang'], Hans: ['Bopo'] }[script ?? ''];
  return new RegExp(`^[${(names ?? [script]).map((name) => `\\p{scx=${name}}`).join('')}]+$`, 'u');
}

export function lists(code: string, recipe: Recipe): Record<List, Words> {
  const { variants = [], keystrokes } = recipe;
  const result = { latin: new Map(), script: new Map(), han: new Map() };
  const ownScript = scriptPattern(code);
  const add = (list: List | undefined, word: string, weight: number) => {
    if (list) result[list].set(word, (result[list].get(word) ?? 0) + weight);
  };

  for (const [word, weight] of vocabulary(code, recipe)) {
    add(listOf(word, ownScript), word, weight);
    if (listOf(word, ownScript) === 'latin' && recipe.shares) continue;
    for (const [share, write] of variants) {
      const form = write(word);
      add(listOf(form, ownScript), form, weight * share);
    }
    const keys = keystrokes?.[1](word);
    if (keystrokes && keys && /^[!-~]+$/.test(keys)) add('script', keys, weight * keystrokes[0]);
  }
  return result;
}
