import messages from '../../locales/texts/pt.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Mostrar',
  hide: 'Ocultar',
  suggest: 'Sugerir uma senha',
  strengthen: 'Manter e acrescentar palavras',
  'suggest-failed': 'Não foi possível sugerir uma senha. Tente novamente.',
  strength: 'Força da senha',
  'piece-word': 'palavra',
  'piece-context': 'pessoal',
  'piece-previous': 'anterior',
  'piece-date': 'data',
  'piece-phone': 'telefone',
  'piece-sequence': 'sequência',
  'piece-repeat': 'repetição',
  'piece-keyboard': 'teclas',
  'piece-likely': 'previsível',
} satisfies Texts;
