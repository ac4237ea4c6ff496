import { decodeBase64 } from '#platform';

/** What a `.wasm` import becomes: see assets.d.ts. */
export function embeddedModule(
  base64: string,
): (imports?: WebAssembly.Imports) => Promise<WebAssembly.Exports> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return async (imports) => {
    compiled ??= WebAssembly.compile(decodeBase64(base64));
    return (await WebAssembly.instantiate(await compiled, imports)).exports;
  };
}
