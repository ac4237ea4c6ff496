import messages from '../../locales/texts/vi.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Hiện',
  hide: 'Ẩn',
  suggest: 'Gợi ý mật khẩu',
  strengthen: 'Giữ lại và thêm từ',
  'suggest-failed': 'Không thể gợi ý mật khẩu. Hãy thử lại.',
  strength: 'Độ mạnh mật khẩu',
  'piece-word': 'từ',
  'piece-context': 'cá nhân',
  'piece-previous': 'cũ',
  'piece-date': 'ngày',
  'piece-phone': 'điện thoại',
  'piece-sequence': 'dãy',
  'piece-repeat': 'lặp',
  'piece-keyboard': 'phím',
  'piece-likely': 'dễ đoán',
} satisfies Texts;
