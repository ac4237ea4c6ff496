import messages from '../../locales/texts/uk.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Показати',
  hide: 'Сховати',
  suggest: 'Запропонувати пароль',
  strengthen: 'Залишити й додати слова',
  'suggest-failed': 'Не вдалося запропонувати пароль. Спробуйте ще раз.',
  strength: 'Надійність пароля',
  'piece-word': 'слово',
  'piece-context': 'особисте',
  'piece-previous': 'попередній',
  'piece-date': 'дата',
  'piece-phone': 'телефон',
  'piece-sequence': 'ряд',
  'piece-repeat': 'повтор',
  'piece-keyboard': 'клавіші',
  'piece-likely': 'типово',
} satisfies Texts;
