// Compiled by tests/zxcvbn/zxcvbn.test.js: code that is typed for zxcvbn takes ours.
import zxcvbn, { type ZXCVBNResult } from 'pwsieve/zxcvbn';
import type original from 'zxcvbn';

export const replacement: typeof original = zxcvbn;
export const result: ZXCVBNResult = zxcvbn('password', ['name', 1990]);

// @ts-expect-error: a password is a string
zxcvbn(1);

export const deep: typeof original = (await import('pwsieve/zxcvbn/lib/main')).default;
