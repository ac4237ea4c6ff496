const { load } = require('pwsieve');
const { loadBloom } = require('pwsieve/bloom');

test('checks passwords', async () => {
  const checker = await load({ context: ['Zoë Quonzath'] });
  expect(checker.check('Ｐａｓｓｗｏｒｄ').reason).toBe('common');
  expect(checker.check('zoë quonzath').reason).toBe('context');
  expect(checker.check('vR7kQ2mXw9LpT4z').ok).toBe(true);
  await expect(load({ filters: [new Uint8Array(99)] })).rejects.toThrow('not a pwsieve filter');
});

test('saves and loads a Bloom filter', async () => {
  const { BloomFilter } = await loadBloom();
  const seen = BloomFilter.create({ capacity: 10, fpr: 1e-6 });
  seen.add('clé');
  expect(BloomFilter.fromBytes(seen.toBytes()).has('clé')).toBe(true);
});

test('takes a pack', async () => {
  const checker = await load({ languages: [require('pwsieve/languages/ru')] });
  expect(checker.check('правительство1987').ok).toBe(false);
});

test('stands in for zxcvbn, by moduleNameMapper', () => {
  const { score, sequence } = require('zxcvbn')(require('pwsieve/suggest').suggest());
  expect(score).toBeGreaterThan(2);
  expect(sequence[0]).toHaveProperty('sequence_space'); // which zxcvbn gives only a sequence
});

test('moves a package that depends on zxcvbn and on zxcvbn-ts', () => {
  expect(require('dependent')).toBeGreaterThan(2);
});
