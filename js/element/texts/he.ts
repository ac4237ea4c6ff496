import messages from '../../locales/texts/he.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'הצגה',
  hide: 'הסתרה',
  suggest: 'הצעת סיסמה',
  strengthen: 'להשאיר ולהוסיף מילים',
  'suggest-failed': 'לא ניתן היה להציע סיסמה. אפשר לנסות שוב.',
  strength: 'חוזק הסיסמה',
  'piece-word': 'מילה',
  'piece-context': 'אישי',
  'piece-previous': 'קודמת',
  'piece-date': 'תאריך',
  'piece-phone': 'טלפון',
  'piece-sequence': 'רצף',
  'piece-repeat': 'חזרה',
  'piece-keyboard': 'מקשים',
  'piece-likely': 'צפוי',
} satisfies Texts;
