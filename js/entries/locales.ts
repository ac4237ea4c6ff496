export {
  describe,
  type Locale,
  type Message,
  type Messages,
  sentences,
} from '../locales/describe.js';
export { default as ar } from '../locales/texts/ar.js';
export { default as de } from '../locales/texts/de.js';
export { default as el } from '../locales/texts/el.js';
export { default as en } from '../locales/texts/en.js';
export { default as es } from '../locales/texts/es.js';
export { default as fa } from '../locales/texts/fa.js';
export { default as fr } from '../locales/texts/fr.js';
export { default as he } from '../locales/texts/he.js';
export { default as hi } from '../locales/texts/hi.js';
export { default as id } from '../locales/texts/id.js';
export { default as it } from '../locales/texts/it.js';
export { default as ja } from '../locales/texts/ja.js';
export { default as ko } from '../locales/texts/ko.js';
export { default as nl } from '../locales/texts/nl.js';
export { default as pl } from '../locales/texts/pl.js';
export { default as pt } from '../locales/texts/pt.js';
export { default as ru } from '../locales/texts/ru.js';
export { default as th } from '../locales/texts/th.js';
export { default as tr } from '../locales/texts/tr.js';
export { default as uk } from '../locales/texts/uk.js';
export { default as vi } from '../locales/texts/vi.js';
export { default as zh } from '../locales/texts/zh.js';
export { default as zhHant } from '../locales/texts/zh-Hant.js';
export { describeTime } from '../locales/time.js';
