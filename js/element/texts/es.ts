import messages from '../../locales/texts/es.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Mostrar',
  hide: 'Ocultar',
  suggest: 'Sugerir una contraseña',
  strengthen: 'Conservarla y añadir palabras',
  'suggest-failed': 'No se ha podido sugerir una contraseña. Inténtalo de nuevo.',
  strength: 'Seguridad de la contraseña',
  'piece-word': 'palabra',
  'piece-context': 'personal',
  'piece-previous': 'anterior',
  'piece-date': 'fecha',
  'piece-phone': 'teléfono',
  'piece-sequence': 'secuencia',
  'piece-repeat': 'repetición',
  'piece-keyboard': 'teclas',
  'piece-likely': 'previsible',
} satisfies Texts;
