import messages from '../../locales/texts/nl.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Tonen',
  hide: 'Verbergen',
  suggest: 'Wachtwoord voorstellen',
  strengthen: 'Houden en woorden toevoegen',
  'suggest-failed': 'Er kon geen wachtwoord worden voorgesteld. Probeer het opnieuw.',
  strength: 'Wachtwoordsterkte',
  'piece-word': 'woord',
  'piece-context': 'persoonlijk',
  'piece-previous': 'vorig',
  'piece-date': 'datum',
  'piece-phone': 'telefoon',
  'piece-sequence': 'reeks',
  'piece-repeat': 'herhaling',
  'piece-keyboard': 'toetsen',
  'piece-likely': 'voorspelbaar',
} satisfies Texts;
