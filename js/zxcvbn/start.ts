// Starts the standard checker without waiting, so nothing here may be imported lazily.
import readPreset from '../../filters/presets/standard.pwsf';
import instantiatePlain from '../../wasm/checker.plain.js';
import { compileSync } from '../../wasm/checker.wasm';
import type { Exports } from '../checker/binding.js';
import { createChecker } from '../checker/checker.js';
import { readRules } from '../checker/options.js';
import type { FilterFile } from '../checker/sources.js';
import type { Checker } from '../checker/types.js';

function abort(): never {
  throw new Error('unreachable');
}

function instantiate(): unknown {
  try {
    if (compileSync) return new WebAssembly.Instance(compileSync()).exports;
  } catch {
    // As under `node --jitless`.
  }
  return instantiatePlain({ abort });
}

function start(files: readonly FilterFile[]): Checker {
  const preset = { name: 'preset', bytes: readPreset() };
  return createChecker(instantiate() as Exports, readRules({ minLength: 0 }), [preset, ...files]);
}

/** A tree with a branch for each file, so that all who give the same files share one checker. */
interface Started {
  checker?: Checker;
  with: WeakMap<Uint8Array, Started>;
}

const root: Started = { with: new WeakMap() };

/** `files` are language packs and filters, to use beside the preset. */
export function checkerWith(files: readonly FilterFile[]): Checker {
  let node = root;
  for (const { bytes } of files) {
    const next = node.with.get(bytes) ?? { with: new WeakMap() };
    node.with.set(bytes, next);
    node = next;
  }
  node.checker ??= start(files);
  return node.checker;
}
