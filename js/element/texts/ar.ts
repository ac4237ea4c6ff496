import messages from '../../locales/texts/ar.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'إظهار',
  hide: 'إخفاء',
  suggest: 'اقترح كلمة مرور',
  strengthen: 'أبقِها وأضف كلمات',
  'suggest-failed': 'تعذّر اقتراح كلمة مرور. حاول مرة أخرى.',
  strength: 'قوة كلمة المرور',
  'piece-word': 'كلمة',
  'piece-context': 'شخصي',
  'piece-previous': 'سابقة',
  'piece-date': 'تاريخ',
  'piece-phone': 'هاتف',
  'piece-sequence': 'تسلسل',
  'piece-repeat': 'تكرار',
  'piece-keyboard': 'مفاتيح',
  'piece-likely': 'متوقَّع',
} satisfies Texts;
