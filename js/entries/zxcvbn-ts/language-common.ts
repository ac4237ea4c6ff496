import { emptyDictionary } from '../../zxcvbn/ts/packs.js';
import type { OptionsGraph } from '../../zxcvbn/ts/types.js';

// There is no `diceware`: an app that draws passphrases from it must fail, not draw from nothing.
export const dictionary = emptyDictionary('passwords', 'passwords-common');
export const adjacencyGraphs: OptionsGraph = {};
