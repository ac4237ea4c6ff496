// scripts/assets.ts turns these files into modules.

declare module '*.wasm' {
  /** Starts a new instance of the module, which is compiled once, and gives its exports. */
  const instantiate: <Exports, Started = Exports>(
    imports?: WebAssembly.Imports,
    start?: (exports: Exports) => Started,
  ) => Promise<Started>;
  export default instantiate;
  /** Missing from the build for pages. */
  export const compileSync: (() => WebAssembly.Module) | undefined;
}

declare module '*.plain.js' {
  /** Starts a new instance of a module's twin in JavaScript, and gives its exports. */
  const instantiate: (env: WebAssembly.ModuleImports) => WebAssembly.Exports;
  export default instantiate;
}

declare module '*.pwsf' {
  /** Decodes a fresh copy of the file. */
  const read: () => Uint8Array;
  export default read;
}

declare module '#codes' {
  /** The codes of `pwsieve/languages/CODE`, sorted. */
  export const LANGUAGES: readonly string[];
  /** The codes of `pwsieve/locales/CODE`, sorted. */
  export const LOCALES: readonly string[];
}

declare module '#modules' {
  /** An `import()` for each module that a policy may name, where a bundler can see it. */
  export const MODULES: Record<string, () => Promise<unknown>>;
}

declare module '#field-modules' {
  /** The same, and the others that <pwsieve-field> may need. */
  export const MODULES: Record<string, () => Promise<unknown>>;
}

declare module '*.css' {
  /** Minified. */
  const text: string;
  export default text;
}

declare module '*/translations.mjs' {
  const translations: unknown;
  export default translations;
}
