// What a page downloads for a piece of code: bundled, minified and brotli-compressed.
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export interface PageSize {
  minified: number;
  gzip: number;
  brotli: number;
  /** The files that went into it, from the working directory. */
  sources: string[];
}

/** Everything that the specifiers export. */
export function pageSize(...specifiers: string[]): Promise<PageSize> {
  return pageSizeOf(
    specifiers
      .map((specifier, i) => `export * as m${i} from ${JSON.stringify(specifier)};`)
      .join('\n'),
  );
}

/** A module's source and its static imports, as one file. What it imports lazily is left out. */
export async function pageSizeOf(source: string): Promise<PageSize> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: source, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    metafile: true,
    plugins: [
      {
        name: 'leave-lazy',
        setup: ({ onResolve }) =>
          onResolve({ filter: /./ }, ({ kind }) =>
            kind === 'dynamic-import' ? { external: true } : undefined,
          ),
      },
    ],
  });
  const code = Buffer.concat(outputFiles.map((file) => file.contents));
  return {
    minified: code.length,
    gzip: gzipSync(code, { level: 9 }).length,
    // Takes seconds for a large bundle, so only when asked.
    get brotli() {
      return brotliCompressSync(code).length;
    },
    sources: Object.keys(metafile.inputs),
  };
}
