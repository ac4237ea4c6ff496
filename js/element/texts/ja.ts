import messages from '../../locales/texts/ja.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: '表示',
  hide: '隠す',
  suggest: 'パスワードを提案',
  strengthen: 'このまま単語を追加',
  'suggest-failed': 'パスワードを提案できませんでした。もう一度お試しください。',
  strength: 'パスワードの強度',
  'piece-word': '単語',
  'piece-context': '個人情報',
  'piece-previous': '以前のもの',
  'piece-date': '日付',
  'piece-phone': '電話番号',
  'piece-sequence': '連続',
  'piece-repeat': '繰り返し',
  'piece-keyboard': 'キー配列',
  'piece-likely': 'ありがち',
} satisfies Texts;
