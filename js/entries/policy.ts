export { loadPolicy } from '../policy/load.js';
export type { Policy, PolicyOptions, PolicySource } from '../policy/types.js';
export type * from '../types.js';
