// What a `.wasm` import becomes: see assets.d.ts and scripts/assets.ts.

type Instantiate = (imports?: WebAssembly.Imports) => Promise<WebAssembly.Exports>;

/** The same module as JavaScript, made by wasm2js. */
interface PlainModule {
  default(env: WebAssembly.ModuleImports): WebAssembly.Exports;
}

function abort(): never {
  throw new Error('unreachable');
}

/**
 * Only trying shows whether WebAssembly may be compiled: under a strict Content Security Policy
 * the API is there, and throws.
 */
export function instantiator(
  compile: () => WebAssembly.Module | Promise<WebAssembly.Module>,
  importPlain?: () => Promise<PlainModule>,
): Instantiate {
  let compiled: WebAssembly.Module | Promise<WebAssembly.Module> | undefined;
  return async (imports) => {
    let module: WebAssembly.Module;
    try {
      compiled ??= compile();
      module = await compiled;
    } catch (error) {
      if (!importPlain) throw error;
      return (await importPlain()).default({ abort, ...imports?.env });
    }
    return (await WebAssembly.instantiate(module, imports)).exports;
  };
}

export function decodeHex(hex: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(hex.length / 2).map((_, i) =>
    Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16),
  );
}
