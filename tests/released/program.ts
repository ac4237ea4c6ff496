// Written against release 0.1.0, and adapted only by the upgrade steps of CHANGELOG.md. It has only
// to compile.
import {
  type CheckAsyncOptions,
  type Checker,
  type CheckOptions,
  type Context,
  type Explanation,
  type FilterSource,
  type LoadOptions,
  type Lookup,
  type LookupError,
  load,
  type Reason,
  type Score,
  type Verdict,
} from 'pwsieve';
import {
  type BloomFilter,
  type BloomKey,
  type BloomOptions,
  type CountingBloomFilter,
  loadBloom,
  type SharingOptions,
} from 'pwsieve/bloom';
import {
  type BuildOptions,
  type BuildReport,
  build,
  buildFile,
  type ListSource,
} from 'pwsieve/build';
import { load as loadCore } from 'pwsieve/core';
import {
  type AttachOptions,
  attach,
  type ContextItem,
  type Handle,
  type Message,
  type Messages,
} from 'pwsieve/form';
import { load as loadLarge } from 'pwsieve/large';
import { de, en, es, fr, it, pt } from 'pwsieve/locales';
import {
  type PwnedPasswordsOptions,
  pwnedPasswords,
  type RemoteOptions,
  remoteFilter,
} from 'pwsieve/remote';
import { type PasswordSchema, passwordSchema, type SchemaOptions } from 'pwsieve/schema';
import { load as loadSmall } from 'pwsieve/small';

export function advise(reason: Reason): string {
  switch (reason) {
    case 'too-short':
    case 'too-long':
      return 'Change its length.';
    case 'common':
    case 'context':
    case 'guessable':
    case 'breached':
      return 'Choose another.';
    default:
      return reason satisfies never;
  }
}

export const COLOURS: Record<Score, string> = {
  0: 'red',
  1: 'red',
  2: 'gold',
  3: 'lime',
  4: 'green',
};

/** A stand-in, as an application's own tests would have. */
class Lenient implements Checker {
  readonly hasLookups = false;
  readonly minLength = 0;
  has(_password: string): boolean {
    return false;
  }
  check(_password: string, _options?: CheckOptions): Verdict {
    return { ok: true, reason: null, score: 4, guessesLog10: 20, rank: null };
  }
  explain(password: string, options?: CheckOptions): Explanation {
    return this.check(password, options) as Explanation;
  }
  async checkAsync(password: string, options?: CheckAsyncOptions): Promise<Explanation> {
    options?.signal?.throwIfAborted();
    return this.explain(password, options);
  }
}

const context: Context = ['Example Shop', null, undefined];
const filters: FilterSource[] = [
  'a.pwsf',
  new URL('file:///a.pwsf'),
  new Uint8Array(),
  new Response(),
];
const confirm: Lookup = async (password, { signal }) => !signal?.aborted && password === '';
const remote: RemoteOptions = { timeout: 1000, fetch: (url, init) => fetch(url, init) };
const pwned: PwnedPasswordsOptions = { ...remote, baseUrl: '/mirror', padding: false, minCount: 2 };
const options: LoadOptions = {
  filters,
  minLength: 15,
  maxLength: 64,
  minScore: 4,
  context,
  confirm,
};

export const loaders: ((options?: LoadOptions) => Promise<Checker>)[] = [
  load,
  loadSmall,
  loadLarge,
  () => loadCore({ filters, secondStage: remoteFilter('/pwned.pwsf', remote) }),
  () => load({ ...options, secondStage: pwnedPasswords(pwned) }),
  async () => new Lenient(),
];

export const judge = (checker: Checker, password: string): Promise<Verdict> =>
  checker.checkAsync(password, { context }).catch((error: LookupError) => error.verdict);

const locale: typeof en = {
  ok: 'Good.',
  checking: 'Wait.',
  'too-short': 'Short.',
  'too-long': 'Long.',
  common: 'Common.',
  context: 'Personal.',
  guessable: 'Guessable.',
  breached: 'Breached.',
};
const ranked: Message = ({ rank }) => `Among the top ${rank}.`;
const messages: Messages = { ...locale, common: ranked };
export const locales: Messages[] = [de, en, es, fr, it, pt, locale];
export const say = ({ reason }: Verdict): string => de[reason ?? 'ok'].toUpperCase();

export function guard(input: HTMLInputElement, name: HTMLInputElement): Handle {
  const items: ContextItem[] = [name, 'Example Shop', null];
  const all: AttachOptions = {
    load: () => new Lenient(),
    context: () => items,
    messages,
    status: document.querySelector('output'),
    meter: document.querySelector('meter'),
    onVerdict: (verdict: Verdict | null) => verdict?.ok,
    onError: (error: unknown) => console.error(error),
  };
  attach(input, { load, messages: { ok: '' } }).detach();
  return attach(input, all);
}

const schemaOptions: SchemaOptions = { context: () => context, messages };
export const schemas: PasswordSchema[] = [
  passwordSchema(new Lenient(), schemaOptions),
  passwordSchema(load),
];
export async function firstIssue(schema: PasswordSchema): Promise<Reason | null | undefined> {
  return (await schema['~standard'].validate('')).issues?.[0]?.verdict?.reason;
}

export async function blooms(key: BloomKey, sizing: BloomOptions, sharing: SharingOptions) {
  const classes = await loadBloom();
  const plain: BloomFilter = classes.BloomFilter.create(sizing);
  const counting: CountingBloomFilter = classes.CountingBloomFilter.fromBytes(
    plain.toBytes(),
    sharing,
  );
  const answers: boolean[] = [plain.add(key), plain.union(plain).has(key), counting.delete(key)];
  const figures: number[] = [
    plain.capacity,
    plain.fpr,
    plain.estimateCount(),
    plain.falsePositiveRate(),
  ];
  return [answers, figures, classes.BloomFilter.fromShared(plain.share())];
}

function sizeOf(report: BuildReport): number {
  switch (report.kind) {
    case 'ribbon':
      return report.widths[1] + report.tiers.length + report.falsePositiveRates.human;
    case 'bloom':
    case 'counting-bloom':
      return report.capacity + report.fill;
    case 'sha1':
      return report.shards + report.prefixBits;
    default:
      return report satisfies never;
  }
}

export async function buildBoth(lists: ListSource[]): Promise<number> {
  const how: BuildOptions = {
    format: 'csv',
    encoding: 'latin1',
    column: 'password',
    countColumn: 2,
    header: true,
    minLength: 8,
    minCount: 2,
    top: 1000,
    maxSize: 100_000,
    onProgress: (done: number, total: number | undefined, stage: 'reading' | 'sorting') =>
      console.log(done, total, stage),
  };
  const { bytes, report } = await build(lists, how);
  const written = await buildFile('list.txt', 'list.pwsf', {
    kind: 'bloom',
    fpr: 0.01,
    capacity: 9,
  });
  return bytes.length + sizeOf(report) + written.skipped.blank + written.dropped.top;
}
