// `#platform` in browsers and other runtimes without a file system.

export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Where `name` is, if `file` refers to it. */
export async function beside(file: string | URL, name: string): Promise<string> {
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  return new URL(name, new URL(file, page)).href;
}

/** The file's bytes, or `undefined` if the location is one to fetch. */
export function readLocalFile(_location: string | URL): Promise<Uint8Array> | undefined {
  return undefined;
}
