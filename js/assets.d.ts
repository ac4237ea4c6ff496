// scripts/assets.ts turns these files into modules.

declare module '*.wasm' {
  /** Starts a new instance of the module, which is compiled once, and gives its exports. */
  const instantiate: <Exports>(imports?: WebAssembly.Imports) => Promise<Exports>;
  export default instantiate;
}

declare module '*.pwsf' {
  /** Decodes a fresh copy of the file. */
  const read: () => Uint8Array;
  export default read;
}
