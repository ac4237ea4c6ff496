import messages from '../../locales/texts/ko.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: '표시',
  hide: '숨기기',
  suggest: '비밀번호 추천받기',
  strengthen: '그대로 두고 단어 추가',
  'suggest-failed': '비밀번호를 추천할 수 없습니다. 다시 시도하세요.',
  strength: '비밀번호 강도',
  'piece-word': '단어',
  'piece-context': '개인 정보',
  'piece-previous': '이전',
  'piece-date': '날짜',
  'piece-phone': '전화번호',
  'piece-sequence': '연속',
  'piece-repeat': '반복',
  'piece-keyboard': '자판',
  'piece-likely': '예측 가능',
} satisfies Texts;
