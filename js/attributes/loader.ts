// Makes a checker of those parts of a field's policy that work. The others are reported.
// It is a file of its own, which an English field with no settings never loads.
import { blame } from '../blame.js';
import type { Checker, LoadOptions, LookupError } from '../checker/types.js';
import { PATIENCE } from '../form/store.js';
import { type OnError, tolerant } from '../form/tolerant.js';
import { beneath, downloadPack, entryOf, merge, needingPacks } from '../policy/parts.js';
import type { Download, Policy, PolicySource, Preset } from '../policy/types.js';
import { KEYS, policyOf } from './keys.js';
import type * as Reader from './policy.js';
import { POLICY, type Settings } from './read.js';

/** Milliseconds for which a preset that has arrived waits for packs and messages. */
const GRACE = 3000;
/** The site's policy and its own files get nearly all the time that a submit waits. */
const DEADLINE = PATIENCE - 1000;

const MARKS = ['minScore', 'minGuesses'] as const;

const over = (delay: number) => new Promise((resolve) => setTimeout(resolve, delay, 'over'));

export interface Listeners {
  report: OnError;
  /** A download has failed, and the next load will ask for it again. */
  onFailure: OnError;
  /** A part has come after all, so that it is worth loading again. */
  onLate(): void;
}

/** Something that can fail without the rest, from when it is asked for. */
interface Part<Value = LoadOptions> {
  /** Of the attribute that asks for it. */
  name: string;
  /** Never rejects. */
  arrival?: Promise<unknown>;
  value?: Value;
  /** What the policy has for an attribute's key, which holds if the attribute is at fault. */
  fallback?: Part;
  /** Whether a checker has been made without it. */
  isLate?: boolean;
}

async function fetchFile(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.split('?')[0]}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** If they fail together, it adds one at a time, to find those that are at fault. */
async function assemble({ load }: Preset, parts: Part[], report: OnError): Promise<Checker> {
  const loadAll = (some: Part[]) => load(merge(some.map(({ value = {} }) => value)));
  let checker = await loadAll(parts).catch(() => undefined);
  if (checker) return checker;
  const kept: Part[] = [];
  // An array's iterator also visits what is added on the way.
  for (const part of parts) {
    if (!part.value) continue;
    try {
      checker = await loadAll([...kept, part]);
      kept.push(part);
    } catch (error) {
      report(blame(part.name, error));
      if (part.fallback) parts.push(part.fallback);
    }
  }
  return checker ?? load({});
}

/** The only lookup is the policy's, whose own error is safe to show. */
function nameCause(error: LookupError): never {
  if (error.name === 'LookupError')
    error.message = `${POLICY}: breaches: ${(error.cause as Error)?.message}`;
  throw error;
}

export function createLoader(download: Download, { report, onFailure, onLate }: Listeners) {
  const known = new Map<string, Part<unknown>>();

  /** Fetches each thing once, unless that fails. */
  function request<Value>(name: string, what: unknown, get: () => Promise<Value>): Part<Value> {
    const key = JSON.stringify([name, what]);
    const part: Part<unknown> = known.get(key) ?? {
      name,
      arrival: get().then(
        (value) => {
          part.value = value;
          if (part.isLate) onLate();
        },
        (error) => {
          known.delete(key);
          onFailure(blame(name, error));
        },
      ),
    };
    known.set(key, part);
    return part as Part<Value>;
  }

  async function waitFor(part: Part<unknown>, limit: Promise<unknown>): Promise<void> {
    if (part.isLate || (await Promise.race([part.arrival, limit])) !== 'over') return;
    part.isLate = true;
    report(new Error(`${part.name}: took too long to download`));
  }

  async function fetchPolicy(source: PolicySource, deadline: Promise<unknown>) {
    const part = request(POLICY, source, async () => {
      const { readFieldPolicy } = await download<typeof Reader>('field-policy');
      return readFieldPolicy(source, download, (fault) => report(blame(POLICY, fault)));
    });
    await waitFor(part, deadline);
    return part.value;
  }

  /** `messages` settles when those have come or failed. */
  return async (settings: Settings, messages: Promise<unknown>): Promise<Checker> => {
    const { source } = settings;
    const own = policyOf(settings, report);
    const deadline = over(DEADLINE);
    const shared: Reader.FieldPolicy = (source && (await fetchPolicy(source, deadline))) || {};
    const { preset, filters, banned, languages, ...rest } = { ...beneath(own, shared), ...own };
    const nameOf = (key: string): string =>
      (key in own && KEYS[key as keyof Policy]?.[0]) || POLICY;

    const fetchAll = (key: 'filters' | 'banned', urls: readonly string[] = []): Part[] =>
      urls.map((url) =>
        request(nameOf(key), [key, url], async () => ({ [key]: [await fetchFile(url)] })),
      );
    const files = [...fetchAll('filters', filters), ...fetchAll('banned', banned)];
    const packs = needingPacks(languages).map((code) =>
      request(nameOf('languages'), code, async () => ({
        languages: [await downloadPack(code, download)],
      })),
    );
    const blamePreset = (error: unknown) => report(blame(nameOf('preset'), error));
    let module = await download<Preset>(
      tolerant(entryOf, blamePreset)(preset) ?? entryOf(shared.preset),
    );

    const grace = over(GRACE);
    await Promise.all([
      ...[{ name: 'lang', arrival: messages }, ...packs].map((part) => waitFor(part, grace)),
      ...files.map((part) => waitFor(part, deadline)),
    ]);
    if (preset === 'none' && !files.some(({ value }) => value)) {
      blamePreset(new Error('with no preset, a filter is needed'));
      module = await download<Preset>(entryOf());
    }

    function toPart(key: keyof typeof rest): Part {
      const keys = key === 'minScore' || key === 'minGuesses' ? MARKS : [key];
      const fallback = {
        name: POLICY,
        value: Object.fromEntries(keys.map((each) => [each, shared[each]])),
      };
      return { name: nameOf(key), value: { [key]: rest[key] }, ...(key in own && { fallback }) };
    }
    // Sorted, so that of two keys that conflict, the same one holds in any file.
    const others = (Object.keys(rest) as (keyof typeof rest)[]).sort().map(toPart);
    // The filters come first, as with no preset nothing loads without one.
    const checker = await assemble(module, [...files, ...packs, ...others], report);
    return { ...checker, checkAsync: (...args) => checker.checkAsync(...args).catch(nameCause) };
  };
}
