import messages from '../../locales/texts/fa.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'نمایش',
  hide: 'پنهان',
  suggest: 'پیشنهاد رمز عبور',
  strengthen: 'حفظ آن و افزودن کلمه',
  'suggest-failed': 'پیشنهاد رمز عبور ممکن نشد. دوباره تلاش کنید.',
  strength: 'قدرت رمز عبور',
  'piece-word': 'کلمه',
  'piece-context': 'شخصی',
  'piece-previous': 'قبلی',
  'piece-date': 'تاریخ',
  'piece-phone': 'تلفن',
  'piece-sequence': 'توالی',
  'piece-repeat': 'تکرار',
  'piece-keyboard': 'کلیدها',
  'piece-likely': 'قابل‌حدس',
} satisfies Texts;
