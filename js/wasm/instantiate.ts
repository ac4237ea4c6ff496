// What a `.wasm` import becomes: see assets.d.ts and scripts/assets.ts.

type Instantiate = (
  imports?: WebAssembly.Imports,
  start?: (exports: WebAssembly.Exports) => unknown,
) => Promise<unknown>;

/** The same module as JavaScript, made by wasm2js. */
interface PlainModule {
  default(env: WebAssembly.ModuleImports): WebAssembly.Exports;
}

function abort(): never {
  throw new Error('unreachable');
}

/**
 * Only trying shows whether WebAssembly works. Under a strict Content Security Policy the API is
 * there and throws: in most browsers at compiling, in WebKit at instantiating. An old browser
 * cannot compile SIMD, and a phone may refuse the memory, at once or when `start` grows it.
 */
export function instantiator(
  compile: () => WebAssembly.Module | Promise<WebAssembly.Module>,
  importPlain?: () => Promise<PlainModule>,
): Instantiate {
  let compiled: WebAssembly.Module | Promise<WebAssembly.Module> | undefined;
  return async (imports, start = (exports) => exports) => {
    let instance: WebAssembly.Instance | undefined;
    try {
      compiled ??= compile();
      instance = await WebAssembly.instantiate(await compiled, imports);
      return start(instance.exports);
    } catch (error) {
      // Of the errors of `start`, only a lack of memory is the engine's.
      if (!importPlain || (instance && !(error instanceof RangeError))) throw error;
      return start((await importPlain()).default({ abort, ...imports?.env }));
    }
  };
}
