import messages from '../../locales/texts/it.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Mostra',
  hide: 'Nascondi',
  suggest: 'Suggerisci una password',
  strengthen: 'Tienila e aggiungi parole',
  'suggest-failed': 'Non è stato possibile suggerire una password. Riprova.',
  strength: 'Sicurezza della password',
  'piece-word': 'parola',
  'piece-context': 'personale',
  'piece-previous': 'precedente',
  'piece-date': 'data',
  'piece-phone': 'telefono',
  'piece-sequence': 'sequenza',
  'piece-repeat': 'ripetizione',
  'piece-keyboard': 'tasti',
  'piece-likely': 'prevedibile',
} satisfies Texts;
