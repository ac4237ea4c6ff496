import type { Checker, LoadOptions } from '../types.js';

/** Gives a module of dist/web by its name, such as `standard` or `languages/ru`. */
export type Download = <Module>(name: string) => Promise<Module>;

export interface Preset {
  load(options: LoadOptions): Promise<Checker>;
}

export const PRESETS = ['small', 'standard', 'large', 'core'];
