import { load, type Verdict } from 'pwsieve';
import type { PwsieveField } from 'pwsieve/element';
import { attach } from 'pwsieve/form';
import all from 'pwsieve/languages';
import ru from 'pwsieve/languages/ru';
import { fr } from 'pwsieve/locales';
import ja from 'pwsieve/locales/ja';
import { loadPolicy } from 'pwsieve/policy';
import { suggest } from 'pwsieve/suggest';
import zxcvbn, { type ZXCVBNResult } from 'pwsieve/zxcvbn';
import { ZxcvbnFactory } from 'pwsieve/zxcvbn-ts/core';
import { translations } from 'pwsieve/zxcvbn-ts/language-en';

export const verdict: Promise<Verdict> = load().then((checker) => checker.check('password'));
export const handle = attach(document.createElement('input'), { load, messages: fr });
export const field: PwsieveField = document.createElement('pwsieve-field');
export const checkers = [load({ languages: [ru] }), load({ languages: all })];
export const warning = loadPolicy({ languages: ['ru'] }, { banned: [ru] }).then(
  async (checker) => (await checker.checkAsync('')).warning,
);
export const text: string = ja.common;
export const result: ZXCVBNResult = zxcvbn(suggest({ style: 'characters' }));
export const score: number = new ZxcvbnFactory({ translations }).check('password').score;

// @ts-expect-error: a password is a string
load().then((checker) => checker.check(1));
