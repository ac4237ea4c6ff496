// Uses every entry that runs anywhere, and sums up the answers in one line.
import { load } from 'pwsieve';
import { loadBloom } from 'pwsieve/bloom';
import ru from 'pwsieve/languages/ru';
import { describeTime, fr } from 'pwsieve/locales';
import { loadPolicy } from 'pwsieve/policy';
import { pwnedPasswords } from 'pwsieve/remote';
import { passwordSchema } from 'pwsieve/schema';
import { suggest } from 'pwsieve/suggest';
import zxcvbn from 'pwsieve/zxcvbn';
import { ZxcvbnFactory } from 'pwsieve/zxcvbn-ts/core';
import { translations } from 'pwsieve/zxcvbn-ts/language-en';

export async function probe() {
  const checker = await load({ languages: [ru] });
  const byPolicy = await loadPolicy({ preset: 'small', languages: ['ru'] });
  const { default: packs } = await import('pwsieve/languages');
  const { default: french } = await import('pwsieve/locales/fr');
  const { load: loadSmall } = await import('pwsieve/small');
  const schema = passwordSchema(loadSmall, { messages: fr });
  const seen = (await loadBloom()).BloomFilter.create({ capacity: 10, fpr: 1e-6 });
  seen.add('key');
  return [
    checker.check('Ｐａｓｓｗｏｒｄ').reason,
    checker.check('vR7kQ2mXw9LpT4z').ok,
    checker.check('правительство1987').reason,
    (await byPolicy.checkAsync('правительство1987')).reason,
    packs.includes(ru),
    checker.check(suggest()).ok,
    zxcvbn('123456').score,
    new ZxcvbnFactory({ translations }).check('123456').feedback.warning ===
      translations.warnings.topTen,
    describeTime(7200),
    (await schema['~standard'].validate('password')).issues[0].message.startsWith(french['top-10']),
    seen.has('key'),
    seen.has('other'),
    typeof pwnedPasswords,
  ].join(' ');
}
