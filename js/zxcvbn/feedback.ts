// An explanation's warning and advice, as the keys by which zxcvbn-ts names its messages.
import type { Explanation, Warning } from '../checker/types.js';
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

/** How well a match bears out the warning. A word that is said twice is only a repeat here. */
function relevance(match: Match, warning: Warning): number {
  if (match.pattern === 'bruteforce') return 0;
  if (match.pattern !== BLAMED[warning]) return 1;
  if (match.pattern !== 'dictionary') return 3;
  if (warning === 'substitutions') return match.l33t ? 3 : 2;
  return (warning === 'context') === (match.dictionaryName !== 'passwords') ? 3 : 2;
}

function findBlamed(warning: Warning, sequence: Match[]): Match | undefined {
  if (!BLAMED[warning]) return LISTED[warning] && sequence.length === 1 ? sequence[0] : undefined;
  return [...sequence].sort(
    (a, b) => relevance(b, warning) - relevance(a, warning) || b.token.length - a.token.length,
  )[0];
}

/** zxcvbn names the disguise of a listed password, and the pattern of one that is not near the top. */
function adviseOnListed(warning: Warning, listed: Fault, advice: Advice): Advice {
  const [fault, ...remedies] = advice;
  if (fault === 'wordByItself') return [listed, ...remedies];
  return fault === 'similarToCommon' || (fault && warning === 'common') ? advice : [listed];
}

/**
 * For a password that does not pass. One that has no warning is only too short. For a listed or
 * personal password, the first suggestion is to use a few words, and not to add one.
 */
export function toFeedback({ warning, suggestions }: Explanation, sequence: Match[]): Feedback {
  if (!warning) return { warning: null, suggestions: ['anotherWord'] };
  if (sequence.length === 0) return { warning: null, suggestions: ['useWords', 'noNeed'] };
  const advice = adviseOn(findBlamed(warning, sequence), sequence.length === 1);
  const listed = LISTED[warning];
  const [fault, ...remedies] = listed ? adviseOnListed(warning, listed, advice) : advice;
  const first = suggestions.includes('add-words') ? 'anotherWord' : 'useWords';
  return { warning: fault, suggestions: [first, ...remedies] };
}
