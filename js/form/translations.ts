import type { Locale } from './messages.js';

export const de: Locale = {
  ok: 'Dieses Passwort sieht gut aus.',
  checking: 'Passwort wird geprüft …',
  'too-short':
    'Dieses Passwort ist zu kurz. Verlängern Sie es, etwa mit einigen Wörtern ohne Zusammenhang.',
  'too-long': 'Dieses Passwort ist zu lang. Kürzen Sie es.',
  common:
    'Dieses Passwort gehört zu den häufigsten. Wählen Sie lieber einige Wörter ohne Zusammenhang.',
  context:
    'Dieses Passwort ähnelt zu sehr Ihren Angaben oder dem Namen dieser Website. Wählen Sie andere Wörter.',
  guessable: 'Dieses Passwort ist leicht zu erraten. Ergänzen Sie einige Wörter ohne Zusammenhang.',
  breached:
    'Dieses Passwort ist in einem Datenleck aufgetaucht. Wählen Sie eines, das Sie noch nie verwendet haben.',
};

export const es: Locale = {
  ok: 'Esta contraseña parece buena.',
  checking: 'Comprobando la contraseña…',
  'too-short':
    'Esta contraseña es demasiado corta. Alárgala, por ejemplo con varias palabras sin relación entre sí.',
  'too-long': 'Esta contraseña es demasiado larga. Acórtala.',
  common:
    'Esta contraseña es de las más comunes. Prueba con varias palabras sin relación entre sí.',
  context:
    'Esta contraseña se parece demasiado a tus datos o al nombre de este sitio. Usa otras palabras.',
  guessable: 'Esta contraseña es fácil de adivinar. Añade varias palabras sin relación entre sí.',
  breached:
    'Esta contraseña ha aparecido en una filtración de datos. Elige una que no hayas usado nunca.',
};

export const fr: Locale = {
  ok: 'Ce mot de passe semble solide.',
  checking: 'Vérification du mot de passe…',
  'too-short':
    'Ce mot de passe est trop court. Allongez-le, par exemple avec quelques mots sans rapport entre eux.',
  'too-long': 'Ce mot de passe est trop long. Raccourcissez-le.',
  common:
    'Ce mot de passe fait partie des plus courants. Essayez plutôt quelques mots sans rapport entre eux.',
  context:
    'Ce mot de passe ressemble trop à vos informations ou au nom de ce site. Choisissez d’autres mots.',
  guessable: 'Ce mot de passe est facile à deviner. Ajoutez quelques mots sans rapport entre eux.',
  breached:
    'Ce mot de passe figure dans une fuite de données. Choisissez-en un que vous n’avez jamais utilisé.',
};

export const it: Locale = {
  ok: 'Questa password sembra buona.',
  checking: 'Verifica della password…',
  'too-short':
    'Questa password è troppo corta. Allungala, per esempio con alcune parole non collegate tra loro.',
  'too-long': 'Questa password è troppo lunga. Accorciala.',
  common: 'Questa password è tra le più comuni. Prova con alcune parole non collegate tra loro.',
  context:
    'Questa password somiglia troppo ai tuoi dati o al nome di questo sito. Usa altre parole.',
  guessable:
    'Questa password è facile da indovinare. Aggiungi alcune parole non collegate tra loro.',
  breached:
    'Questa password è comparsa in una violazione di dati. Scegline una che non hai mai usato.',
};

export const pt: Locale = {
  ok: 'Esta senha parece boa.',
  checking: 'Verificando a senha…',
  'too-short':
    'Esta senha é muito curta. Aumente-a, por exemplo com algumas palavras sem relação entre si.',
  'too-long': 'Esta senha é muito longa. Encurte-a.',
  common: 'Esta senha está entre as mais comuns. Tente algumas palavras sem relação entre si.',
  context:
    'Esta senha é muito parecida com seus dados ou com o nome deste site. Use outras palavras.',
  guessable: 'Esta senha é fácil de adivinhar. Acrescente algumas palavras sem relação entre si.',
  breached: 'Esta senha apareceu em um vazamento de dados. Escolha uma que você nunca tenha usado.',
};
