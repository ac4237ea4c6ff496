// Compiled by tests/zxcvbn/zxcvbn-ts.test.js: code that is typed for either version of zxcvbn-ts takes ours,
// and ours takes the options that are typed for either.
import type * as v4 from '@zxcvbn-ts/core';
import * as ours from 'pwsieve/zxcvbn-ts/core';
import * as common from 'pwsieve/zxcvbn-ts/language-common';
import * as english from 'pwsieve/zxcvbn-ts/language-en';
import type * as v3 from './dependent/node_modules/@zxcvbn-ts/core/dist/index.js';

const options = {
  dictionary: { ...common.dictionary, ...english.dictionary, company: ['widgetron', 2026] },
  graphs: common.adjacencyGraphs,
  translations: english.translations,
};
export const usual: [v3.OptionsType, v4.OptionsType, ours.OptionsType] = [
  options,
  options,
  options,
];

export const functions: Pick<typeof v3, 'zxcvbn' | 'zxcvbnAsync' | 'debounce'> = ours;
export const settings: Pick<
  v3.Options,
  'setOptions' | 'setTranslations' | 'addMatcher' | 'extendUserInputsDictionary' | 'maxLength'
> = ours.zxcvbnOptions;

export const factory: new (
  ...given: ConstructorParameters<typeof v4.ZxcvbnFactory>
) => Pick<v4.ZxcvbnFactory, 'check' | 'checkAsync'> = ours.ZxcvbnFactory;
export const debounce: typeof v4.debounce = ours.debounce;

export const takes = (...given: [v3.OptionsType, v4.OptionsType]): ours.OptionsType[] => given;
export const matchers = (...given: [v3.Matcher, v4.Matcher]): ours.Matcher[] => given;

// @ts-expect-error: a password is a string
ours.zxcvbn(1);
// @ts-expect-error: there is no such field
ours.zxcvbn('password').crack_times_display;
