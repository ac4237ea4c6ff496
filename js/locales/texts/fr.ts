// French. Addresses the user as "vous".
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('fr', {
  ok: 'Ce mot de passe semble solide.',
  checking: 'Vérification du mot de passe…',
  'too-short':
    'Ce mot de passe est trop court. Ajoutez au moins quatre mots sans rapport entre eux.',
  'too-long': 'Ce mot de passe est trop long. Raccourcissez-le.',
  common:
    'Ce mot de passe fait partie des plus courants. Utilisez au moins cinq mots sans rapport entre eux.',
  context:
    'Ce mot de passe ressemble trop à vos informations ou au nom de ce site. Utilisez au moins cinq mots sans rapport entre eux.',
  guessable:
    'Ce mot de passe est facile à deviner. Ajoutez au moins quatre mots sans rapport entre eux.',
  breached:
    'Ce mot de passe figure dans une fuite de données. Choisissez-en un que vous n’avez jamais utilisé.',
  'top-10': 'Ce mot de passe fait partie des 10 plus courants.',
  'top-100': 'Ce mot de passe fait partie des 100 plus courants.',
  'top-1000': 'Ce mot de passe fait partie des 1000 plus courants.',
  banned: 'Ce mot de passe n’est pas autorisé sur ce site.',
  previous: 'Ce mot de passe ressemble trop au précédent.',
  word: 'Un mot ou un nom courant est facile à deviner.',
  words: 'Quelques mots courants sont faciles à deviner.',
  phrase: 'Une expression connue est facile à deviner.',
  date: 'Une date ou une année est facile à deviner.',
  phone: 'Un numéro de téléphone est facile à deviner.',
  sequence: 'Une suite logique de lettres, de chiffres ou de mots est facile à deviner.',
  repeat: 'Les répétitions de caractères ou de mots sont faciles à deviner.',
  keyboard: 'Une suite de touches voisines est facile à deviner.',
  substitutions:
    'Un mot reste facile à deviner, même si des chiffres ou des symboles remplacent ses lettres.',
  capitals: 'Un mot reste facile à deviner, même avec des majuscules.',
  'use-words': 'Utilisez au moins cinq mots sans rapport entre eux.',
  'add-words': 'Ajoutez au moins quatre mots sans rapport entre eux.',
  shorten: 'Utilisez moins de caractères.',
  'avoid-personal': 'Évitez vos informations personnelles et le nom de ce site.',
  'avoid-previous': 'Ne reprenez rien de votre ancien mot de passe.',
  'avoid-dates': 'Évitez les dates et les années.',
  'avoid-patterns': 'Évitez les suites, les répétitions et les touches voisines.',
  'avoid-phrases': 'Évitez les proverbes, les titres et les citations.',
  'skip-disguises': 'Mieux vaut ajouter des mots que des majuscules ou des symboles.',
  'use-manager': 'Un gestionnaire de mots de passe peut en créer un et le retenir pour vous.',
  'min-length': 'Le nombre minimal de caractères est de {minLength}.',
  typing: 'Continuez.',
});
