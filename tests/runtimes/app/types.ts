import { load, type Verdict } from 'pwsieve';
import { attach } from 'pwsieve/form';
import { fr } from 'pwsieve/locales';

export const verdict: Promise<Verdict> = load().then((checker) => checker.check('password'));
export const handle = attach(document.createElement('input'), { load, messages: fr });

// @ts-expect-error: a password is a string
load().then((checker) => checker.check(1));
