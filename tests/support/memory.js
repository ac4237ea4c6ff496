// The modules' memories, and text that is easy to find in them.
import { mock } from 'node:test';
import { load } from 'pwsieve';

export const PASSWORDS = [
  'vR7kQ2mXw9LpT4z',
  'Zq1$0X!w3@5KjH7',
  'Qx1ŽПароль4$Ｗｖ😀İ',
  'Xq\ud800Jv9\0Kz1W',
  'Jx4vQ',
  'Wq.Zx-J7 Vk_Y2',
  'Wq9Zk1Vx3J'.repeat(30),
  'Yk7Qz1Xv0J'.repeat(150), // too long, which the module finds out
  'Hq5ﷺZj1Щ'.repeat(100), // folds to more than was reserved
];
export const CONTEXT = ['Vexqjor.Zwykla@example.org', 'Щжэюя Фхцч'];

/** Gives what `start` loads, its modules' memories, and a switch that stops them from growing. */
export async function watch(start) {
  const watched = { memories: [], full: false };
  const { instantiate } = WebAssembly;
  const spy = mock.method(WebAssembly, 'instantiate', async (...args) => {
    const { exports } = await instantiate(...args);
    watched.memories.push(exports.memory);
    const reserve = (...sizes) => (watched.full ? 0 : exports.reserve(...sizes));
    return { exports: { ...exports, reserve } };
  });
  watched.checker = await start();
  spy.mock.restore();
  watched.before = contents(watched);
  return watched;
}

export const loadWatched = (options) => watch(() => load(options));

export const contents = ({ memories }) =>
  Buffer.concat(memories.map(({ buffer }) => Buffer.from(buffer)));
