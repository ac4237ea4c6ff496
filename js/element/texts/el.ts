import messages from '../../locales/texts/el.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Εμφάνιση',
  hide: 'Απόκρυψη',
  suggest: 'Πρόταση κωδικού',
  strengthen: 'Διατήρηση και προσθήκη λέξεων',
  'suggest-failed': 'Δεν ήταν δυνατή η πρόταση κωδικού. Δοκιμάστε ξανά.',
  strength: 'Ισχύς κωδικού',
  'piece-word': 'λέξη',
  'piece-context': 'προσωπικό',
  'piece-previous': 'παλιός',
  'piece-date': 'ημερομηνία',
  'piece-phone': 'τηλέφωνο',
  'piece-sequence': 'ακολουθία',
  'piece-repeat': 'επανάληψη',
  'piece-keyboard': 'πλήκτρα',
  'piece-likely': 'προβλέψιμο',
} satisfies Texts;
