import messages from '../../locales/texts/id.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Lihat',
  hide: 'Tutup',
  suggest: 'Sarankan kata sandi',
  strengthen: 'Pertahankan dan tambah kata',
  'suggest-failed': 'Kata sandi tidak dapat disarankan. Coba lagi.',
  strength: 'Kekuatan kata sandi',
  'piece-word': 'kata',
  'piece-context': 'pribadi',
  'piece-previous': 'lama',
  'piece-date': 'tanggal',
  'piece-phone': 'telepon',
  'piece-sequence': 'urutan',
  'piece-repeat': 'ulangan',
  'piece-keyboard': 'tombol',
  'piece-likely': 'lazim',
} satisfies Texts;
