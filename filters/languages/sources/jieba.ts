/** Chinese names, from jieba's dictionary. */
import { readFileSync } from 'node:fs';
import { type Words, weighted } from './words.js';

/** Surnames and given names apart, since any may go with any, by how many people bear them. */
export function chineseNames(): Words {
  const path = new URL('../node_modules/@node-rs/jieba/dict.txt', import.meta.url);
  const people = readFileSync(path, 'utf8').matchAll(/^(\S)(\S{1,2}) \d+ nr$/gmu);
  return weighted([...people].flatMap(([, ...parts]) => parts.map((part) => [part, 1] as const)));
}
