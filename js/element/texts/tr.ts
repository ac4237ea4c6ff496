import messages from '../../locales/texts/tr.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Göster',
  hide: 'Gizle',
  suggest: 'Şifre öner',
  strengthen: 'Koru ve kelime ekle',
  'suggest-failed': 'Şifre önerilemedi. Yeniden deneyin.',
  strength: 'Şifre gücü',
  'piece-word': 'kelime',
  'piece-context': 'kişisel',
  'piece-previous': 'önceki',
  'piece-date': 'tarih',
  'piece-phone': 'telefon',
  'piece-sequence': 'dizi',
  'piece-repeat': 'tekrar',
  'piece-keyboard': 'tuşlar',
  'piece-likely': 'olası',
} satisfies Texts;
