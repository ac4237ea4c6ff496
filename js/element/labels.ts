// What the element says beside the messages. texts/ has both in the other languages.
import { en, type Locale, type Messages, ROOM_FOR_WORDS } from '../locales/describe.js';

const LABELS = {
  show: 'Show',
  hide: 'Hide',
  /** The names of those two for a screen reader. */
  'show-password': 'Show password',
  'hide-password': 'Hide password',
  suggest: 'Suggest a password',
  strengthen: 'Keep it and add words',
  undo: 'Undo',
  /** Only spoken. */
  suggested: 'A new password was filled in.',
  'suggest-failed': 'No password could be suggested. Try again.',

  // The name of the bar, and its values.
  strength: 'Password strength',
  'score-none': 'Not rated',
  'score-0': 'Very weak',
  'score-1': 'Weak',
  'score-2': 'Fair',
  'score-3': 'Strong',
  'score-4': 'Very strong',

  // A piece is marked as weak if its kind has a name here.
  'piece-word': 'word',
  'piece-context': 'personal',
  'piece-previous': 'previous',
  'piece-date': 'date',
  'piece-phone': 'phone',
  'piece-sequence': 'sequence',
  'piece-repeat': 'repeat',
  'piece-keyboard': 'keys',
  'piece-likely': 'likely',
};

/** `hint` and `tip` fill the places of the pieces and of the message, while there are none. */
export type Labels = typeof LABELS & { hint?: string | undefined; tip?: string | undefined };
export type Texts = Messages & Labels;

export const english: Texts = { ...en, ...LABELS };

/**
 * Password managers are advised once, at the start, which keeps each message two lines shorter. With
 * no room for several words, they are the only advice.
 */
export function reword(texts: Texts, maxLength: number): Texts {
  const { 'use-words': hint, 'use-manager': tip } = texts as Locale;
  return { ...texts, tip, ...(maxLength >= ROOM_FOR_WORDS && { hint, 'use-manager': '' }) };
}
