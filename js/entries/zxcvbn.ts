export type * from '../zxcvbn/original/types.js';
export { zxcvbn as default } from '../zxcvbn/original/zxcvbn.js';
