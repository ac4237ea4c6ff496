import messages from '../../locales/texts/pl.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Pokaż',
  hide: 'Ukryj',
  suggest: 'Zaproponuj hasło',
  strengthen: 'Zachowaj i dodaj słowa',
  'suggest-failed': 'Nie udało się zaproponować hasła. Spróbuj ponownie.',
  strength: 'Siła hasła',
  'piece-word': 'słowo',
  'piece-context': 'osobiste',
  'piece-previous': 'poprzednie',
  'piece-date': 'data',
  'piece-phone': 'telefon',
  'piece-sequence': 'sekwencja',
  'piece-repeat': 'powtórzenie',
  'piece-keyboard': 'klawisze',
  'piece-likely': 'typowe',
} satisfies Texts;
