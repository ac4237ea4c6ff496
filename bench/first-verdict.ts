// Prints [milliseconds, bytes] for importing the named package and judging one password.
// It is compiled ahead of time, as a TypeScript loader would slow every import.

function memoryInUse(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function start(name: string | undefined): Promise<(password: string) => unknown> {
  if (name === 'zxcvbn') return (await import('zxcvbn')).default;
  return (await (await import('pwsieve')).load()).check;
}

// A small package of each module system warms the loader.
await import('csv-parse/sync');
await import('cli-progress');

const before = memoryInUse();
const begun = performance.now();
const check = await start(process.argv[2]);
check('tomcat77');
console.log(JSON.stringify([performance.now() - begun, memoryInUse() - before]));
check('so that it stays alive until here');
