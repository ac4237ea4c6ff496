// Uses every entry that runs anywhere, and sums up the answers in one line.
import { load } from 'pwsieve';
import { loadBloom } from 'pwsieve/bloom';
import { fr } from 'pwsieve/locales';
import { pwnedPasswords } from 'pwsieve/remote';
import { passwordSchema } from 'pwsieve/schema';

export async function probe() {
  const checker = await load();
  const { load: loadSmall } = await import('pwsieve/small');
  const schema = passwordSchema(loadSmall, { messages: fr });
  const seen = (await loadBloom()).BloomFilter.create({ capacity: 10, fpr: 1e-6 });
  seen.add('key');
  return [
    checker.check('Ｐａｓｓｗｏｒｄ').reason,
    checker.check('vR7kQ2mXw9LpT4z').ok,
    (await schema['~standard'].validate('password')).issues[0].message === fr.common,
    seen.has('key'),
    seen.has('other'),
    typeof pwnedPasswords,
  ].join(' ');
}
