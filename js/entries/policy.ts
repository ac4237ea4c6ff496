export type * from '../checker/types.js';
export { loadPolicy } from '../policy/load.js';
export type { Policy, PolicyOptions, PolicySource } from '../policy/types.js';
