import messages from '../../locales/texts/ru.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Показать',
  hide: 'Скрыть',
  suggest: 'Предложить пароль',
  strengthen: 'Оставить и добавить слова',
  'suggest-failed': 'Не удалось предложить пароль. Попробуйте ещё раз.',
  strength: 'Надёжность пароля',
  'piece-word': 'слово',
  'piece-context': 'личное',
  'piece-previous': 'прежний',
  'piece-date': 'дата',
  'piece-phone': 'телефон',
  'piece-sequence': 'ряд',
  'piece-repeat': 'повтор',
  'piece-keyboard': 'клавиши',
  'piece-likely': 'типично',
} satisfies Texts;
