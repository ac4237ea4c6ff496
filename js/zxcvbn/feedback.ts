// An explanation's warning and advice, as the keys by which zxcvbn-ts names its messages.
import type { Explanation, Warning } from '../types.js';
import type { SuggestionKey, WarningKey } from './keys.js';
import type { Match, Word } from './matches.js';

/** The checker cannot tell a name from a word, and the drop-ins ask no service about breaches. */
type Fault = Exclude<WarningKey, 'namesByThemselves' | 'commonNames' | 'pwned'>;
type Remedy = Exclude<SuggestionKey, 'pwned'>;

export interface Feedback {
  warning: Fault | null;
  suggestions: Remedy[];
}

type Advice = [warning: Fault | null, ...suggestions: Remedy[]];

/** The pattern that each warning blames. */
const BLAMED: { [Key in Warning]?: Match['pattern'] } = {
  context: 'dictionary',
  word: 'dictionary',
  words: 'dictionary',
  phrase: 'dictionary',
  substitutions: 'dictionary',
  capitals: 'dictionary',
  date: 'date',
  sequence: 'sequence',
  repeat: 'repeat',
  keyboard: 'spatial',
};

/** For a password that is listed whole. */
const LISTED: { [Key in Warning]?: Fault } = {
  'top-10': 'topTen',
  'top-100': 'topHundred',
  'top-1000': 'common',
  common: 'common',
};

function disguisesOf({ token, reversed, l33t }: Match & Word): Remedy[] {
  const uses = {
    capitalization: /^\p{Lu}\P{Lu}+$/u.test(token),
    allUppercase: /\p{Lu}.*\p{Lu}/u.test(token) && !/\p{Ll}/u.test(token),
    reverseWords: reversed,
    l33t,
  };
  return (Object.keys(uses) as (keyof typeof uses)[]).filter((key) => uses[key]);
}

function adviseOn(match: Match | undefined, isSole: boolean): Advice {
  switch (match?.pattern) {
    case 'dictionary': {
      const isPlain = isSole && !match.l33t && !match.reversed;
      const warning = isPlain ? 'wordByItself' : 'similarToCommon';
      const isPersonal = match.dictionaryName === 'userInputs';
      return [isPersonal ? 'userInputs' : warning, ...disguisesOf(match)];
    }
    case 'date':
      return /^(19|20)\d\d$/.test(match.token)
        ? ['recentYears', 'recentYears', 'associatedYears']
        : ['dates', 'dates'];
    case 'sequence':
      return ['sequences', 'sequences'];
    case 'repeat':
      return [[...match.baseToken].length > 1 ? 'extendedRepeat' : 'simpleRepeat', 'repeated'];
    case 'spatial':
      return [match.turns > 1 ? 'keyPattern' : 'straightRow', 'longerKeyboardPattern'];
    default:
      return [null];
  }
}

/** The longest match that the warning is true of. Any may stand for a listed password. */
function findBlamed(warning: Warning, sequence: Match[]): Match | undefined {
  const fits = (match: Match): boolean => {
    if (match.pattern !== BLAMED[warning]) return warning in LISTED && sequence.length === 1;
    if (match.pattern !== 'dictionary') return true;
    return (warning === 'context') === (match.dictionaryName !== 'passwords');
  };
  const weight = (match: Match) =>
    warning === 'substitutions' && 'l33t' in match && !match.l33t ? 0 : match.token.length;
  return sequence.filter(fits).sort((a, b) => weight(b) - weight(a))[0];
}

export function toFeedback({ warning, suggestions }: Explanation, sequence: Match[]): Feedback {
  if (!warning) return { warning: null, suggestions: [] };
  if (sequence.length === 0) return { warning: null, suggestions: ['useWords', 'noNeed'] };
  const [fault, ...advice] = adviseOn(findBlamed(warning, sequence), sequence.length === 1);
  const first = suggestions.includes('add-words') ? 'anotherWord' : 'useWords';
  // zxcvbn names the disguise of a listed password, and the pattern of one that is not near the top.
  const isNamed = fault === 'similarToCommon' || (warning === 'common' && fault !== 'wordByItself');
  const listed = LISTED[warning];
  if (!listed || (fault && isNamed)) return { warning: fault, suggestions: [first, ...advice] };
  return { warning: listed, suggestions: fault === 'wordByItself' ? [first, ...advice] : [first] };
}
