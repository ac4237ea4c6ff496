import messages from '../../locales/texts/de.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Zeigen',
  hide: 'Verbergen',
  suggest: 'Passwort vorschlagen',
  strengthen: 'Behalten und Wörter ergänzen',
  'suggest-failed': 'Es konnte kein Passwort vorgeschlagen werden. Versuchen Sie es noch einmal.',
  strength: 'Passwortstärke',
  'piece-word': 'Wort',
  'piece-context': 'persönlich',
  'piece-previous': 'bisherig',
  'piece-date': 'Datum',
  'piece-phone': 'Telefon',
  'piece-sequence': 'Reihe',
  'piece-repeat': 'Wiederholung',
  'piece-keyboard': 'Tasten',
  'piece-likely': 'naheliegend',
} satisfies Texts;
