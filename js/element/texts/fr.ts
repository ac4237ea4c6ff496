import messages from '../../locales/texts/fr.js';
import type { Texts } from '../labels.js';

export default {
  ...messages,
  show: 'Afficher',
  hide: 'Masquer',
  suggest: 'Suggérer un mot de passe',
  strengthen: 'Le garder et ajouter des mots',
  'suggest-failed': 'Aucun mot de passe n’a pu être suggéré. Réessayez.',
  strength: 'Solidité du mot de passe',
  'piece-word': 'mot',
  'piece-context': 'personnel',
  'piece-previous': 'ancien',
  'piece-date': 'date',
  'piece-phone': 'téléphone',
  'piece-sequence': 'suite',
  'piece-repeat': 'répétition',
  'piece-keyboard': 'touches',
  'piece-likely': 'prévisible',
} satisfies Texts;
