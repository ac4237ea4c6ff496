// A progress bar on standard error, when that is a terminal.
import type { ListOptions } from '../lists/types.js';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** The bar changes no mode of the terminal, so an interrupt leaves nothing to restore. */
export async function withProgress<T>(
  work: (onProgress: ListOptions['onProgress']) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work(undefined);

  const { Format, SingleBar } = (await import('cli-progress')).default;
  let stage = 'reading';
  let sized = false;
  const bar = new SingleBar({
    barsize: 20,
    clearOnComplete: true,
    format(options, { progress, value, total, startTime }) {
      const speed = (1000 * value) / Math.max(Date.now() - startTime, 1);
      const figures = `${megabytes(value)} MB, ${megabytes(speed)} MB/s`;
      if (!sized) return `${stage} ${figures}`;
      if (value >= total) return `read ${megabytes(value)} MB, building`;
      const left = Format.TimeFormat(Math.ceil((total - value) / (speed || 1)), options, 1);
      return `${stage} [${Format.BarFormat(progress, options)}] ${figures}, ${left} left`;
    },
    linewrap: true,
  });
  bar.start(Number.MAX_SAFE_INTEGER, 0);
  try {
    return await work((done, total, now) => {
      if (now !== stage) {
        bar.stop();
        bar.start(Number.MAX_SAFE_INTEGER, 0);
      }
      stage = now;
      sized = total !== undefined;
      if (total) bar.setTotal(total);
      bar.update(done);
      if (done === total) bar.render(); // the build that follows gives timers no turn
    });
  } finally {
    bar.stop();
  }
}
