// What the element says beside the messages. texts/ has both in the other languages.
import { en, type Locale, type Messages } from '../form/messages.js';

const LABELS = {
  show: 'Show',
  hide: 'Hide',
  suggest: 'Suggest a password',
  strengthen: 'Keep it and add words',
  'suggest-failed': 'No password could be suggested. Try again.',
  /** The name of the bar. */
  strength: 'Password strength',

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

/** The least `maxlength` at which advice to use several words can be followed. */
const ROOM_FOR_WORDS = 24;

/** Password managers are advised once, at the start, which keeps each message two lines shorter. */
export function reword(texts: Texts, own: Partial<Texts> | undefined, maxLength: number): Texts {
  const { 'use-words': hint, 'use-manager': tip } = texts as Locale;
  if (maxLength < ROOM_FOR_WORDS)
    return { ...texts, tip, 'use-words': '', 'add-words': '', ...own };
  return { ...texts, hint, tip, 'use-manager': '', ...own };
}
