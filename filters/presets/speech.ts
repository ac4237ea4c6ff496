// biome-ignore-all lint/style/noNonNullAssertion: each index is in range by construction
// Makes up short sentences, as a sample of what people say.
//
// Each word is drawn after the two before it: from the examples where they have seen those, and else
// from Sphinx's model of speech. Sphinx knows English, and the examples know what passwords are about.
import { seededRandom } from '../generators.js';
import { PairIndex } from './pairs.js';
import type { Trigrams } from './sphinx.js';

/** More than there are pairs of words that open a triple. */
const CONTEXTS = 800_000;
const FEWEST_WORDS = 3;
const MOST_WORDS = 8;
/** A context that occurs this many times in the examples gives them half their full weight. */
const EXAMPLES_SMOOTHING = 5;
/** The examples' full weight after a pair of words. After one word it is a third of this. */
const EXAMPLES_MAX_WEIGHT = 0.55;
/** Sphinx also learnt from broadcasts and lectures, so a word that no example has is made rarer. */
const UNSEEN_WORD_CHANCE = 0.5;
const FILLERS = /^(uh|um|oh|ah|eh|mm|hm+|huh|mhm|yeah|uh-huh|um-hum)$|[^a-z']|^'/;

type Rows = (visit: (context: number, word: number, mass: number) => void) => void;

/** For each context, the words that follow it and their running masses. */
class Followers {
  readonly #starts: Int32Array;
  readonly #words: Int32Array;
  readonly #sums: Float64Array;

  constructor(contexts: number, rows: Rows) {
    const starts = new Int32Array(contexts + 1);
    rows((context) => starts[context + 1]!++);
    for (let i = 0; i < contexts; i++) starts[i + 1]! += starts[i]!;
    const next = starts.slice();
    this.#starts = starts;
    this.#words = new Int32Array(starts[contexts]!);
    this.#sums = new Float64Array(starts[contexts]!);
    rows((context, word, mass) => {
      const at = next[context]!++;
      this.#words[at] = word;
      this.#sums[at] = mass + (at > starts[context]! ? this.#sums[at - 1]! : 0);
    });
  }

  mass(context: number): number {
    const end = this.#starts[context + 1]!;
    return context >= 0 && end > this.#starts[context]! ? this.#sums[end - 1]! : 0;
  }

  /** The word that lies this far into the context's mass, if any does. */
  at(context: number, mass: number): number | undefined {
    if (mass >= this.mass(context)) return undefined;
    let low = this.#starts[context]!;
    for (let high = this.#starts[context + 1]! - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#sums[middle]! > mass) high = middle;
      else low = middle + 1;
    }
    return this.#words[low];
  }
}

export function makeSentences(model: Trigrams, examples: string[][], count: number): string[][] {
  const words = [...new Set([...model.words, ...examples.flat()])];
  const ids = new Map(words.map((word, id) => [word, id]));
  const [start, end] = [ids.get('<s>')!, ids.get('</s>')!];
  const isFiller = words.map((word) => FILLERS.test(word));
  const exampleTrigrams = (visit: (before: number, last: number, word: number) => void): void => {
    for (const example of examples) {
      const row = [start, start, ...example.map((word) => ids.get(word)!), end];
      for (let i = 2; i < row.length; i++) visit(row[i - 2]!, row[i - 1]!, row[i]!);
    }
  };

  const pairs = new PairIndex(CONTEXTS);
  const spoken = {
    pair: new Followers(CONTEXTS, (visit) =>
      model.trigrams((before, last, word, chance) => visit(pairs.add(before, last), word, chance)),
    ),
    word: new Followers(words.length, model.bigrams),
    none: new Followers(1, (visit) => model.unigrams((word, chance) => visit(0, word, chance))),
  };
  const shown = {
    pair: new Followers(CONTEXTS, (visit) =>
      exampleTrigrams((before, last, word) => visit(pairs.add(before, last), word, 1)),
    ),
    word: new Followers(words.length, (visit) =>
      exampleTrigrams((_, last, word) => visit(last, word, 1)),
    ),
  };

  const random = seededRandom(1);
  const uniform = (): number => random(2 ** 32) / 2 ** 32;
  const fromExamples = (
    followers: Followers,
    context: number,
    weight: number,
  ): number | undefined =>
    followers.at(context, (uniform() * (followers.mass(context) + EXAMPLES_SMOOTHING)) / weight);
  const isShown = (word: number): boolean => word === end || shown.word.mass(word) > 0;
  function fromSpeech(pair: number, last: number): number {
    for (;;) {
      const word =
        spoken.pair.at(pair, uniform()) ??
        spoken.word.at(last, uniform()) ??
        spoken.none.at(0, uniform()) ??
        end;
      if (isShown(word) || uniform() < UNSEEN_WORD_CHANCE) return word;
    }
  }
  function draw(before: number, last: number): number {
    const pair = pairs.find(before, last);
    return (
      fromExamples(shown.pair, pair, EXAMPLES_MAX_WEIGHT) ??
      fromExamples(shown.word, last, EXAMPLES_MAX_WEIGHT / 3) ??
      fromSpeech(pair, last)
    );
  }

  const sentences: string[][] = [];
  while (sentences.length < count) {
    const sentence: string[] = [];
    for (let before = start, last = start; sentence.length < MOST_WORDS; ) {
      [before, last] = [last, draw(before, last)];
      if (last === end || isFiller[last]) break;
      sentence.push(words[last]!);
    }
    if (sentence.length >= FEWEST_WORDS) sentences.push(sentence);
  }
  return sentences;
}
