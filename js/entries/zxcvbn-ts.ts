export * from '../zxcvbn/ts/core.js';
export { Options } from '../zxcvbn/ts/options.js';
export type * from '../zxcvbn/ts/types.js';
