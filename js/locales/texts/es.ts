// Spanish. Addresses the user as "tú".
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('es', {
  ok: 'Esta contraseña parece buena.',
  checking: 'Comprobando la contraseña…',
  'too-short':
    'Esta contraseña es demasiado corta. Añade al menos cuatro palabras sin relación entre sí.',
  'too-long': 'Esta contraseña es demasiado larga. Acórtala.',
  common:
    'Esta contraseña es de las más comunes. Usa al menos cinco palabras sin relación entre sí.',
  context:
    'Esta contraseña se parece demasiado a tus datos o al nombre de este sitio. Usa al menos cinco palabras sin relación entre sí.',
  guessable:
    'Esta contraseña es fácil de adivinar. Añade al menos cuatro palabras sin relación entre sí.',
  breached:
    'Esta contraseña ha aparecido en una filtración de datos. Elige una que no hayas usado nunca.',
  'top-10': 'Esta es una de las 10 contraseñas más comunes.',
  'top-100': 'Esta es una de las 100 contraseñas más comunes.',
  'top-1000': 'Esta es una de las 1000 contraseñas más comunes.',
  banned: 'Esta contraseña no está permitida en este sitio.',
  previous: 'Esta contraseña se parece demasiado a la anterior.',
  word: 'Las palabras y los nombres comunes son fáciles de adivinar.',
  words: 'Unas pocas palabras comunes son fáciles de adivinar.',
  phrase: 'Las frases conocidas son fáciles de adivinar.',
  date: 'Las fechas y los años son fáciles de adivinar.',
  phone: 'Los números de teléfono son fáciles de adivinar.',
  sequence: 'Las secuencias de letras, números o palabras son fáciles de adivinar.',
  repeat: 'Las repeticiones de caracteres o palabras son fáciles de adivinar.',
  keyboard: 'Las series de teclas contiguas son fáciles de adivinar.',
  substitutions:
    'Una palabra sigue siendo fácil de adivinar aunque cambies letras por números o símbolos.',
  capitals: 'Una palabra sigue siendo fácil de adivinar aunque lleve mayúsculas.',
  'use-words': 'Usa al menos cinco palabras sin relación entre sí.',
  'add-words': 'Añade al menos cuatro palabras sin relación entre sí.',
  shorten: 'Usa menos caracteres.',
  'avoid-personal': 'Evita tus datos personales y el nombre de este sitio.',
  'avoid-previous': 'No reutilices ninguna parte de tu contraseña anterior.',
  'avoid-dates': 'Evita las fechas y los años.',
  'avoid-patterns': 'Evita las secuencias, las repeticiones y las teclas contiguas.',
  'avoid-phrases': 'Evita los refranes, los títulos y las citas.',
  'skip-disguises': 'Añadir palabras ayuda más que usar mayúsculas o símbolos.',
  'use-manager': 'Un gestor de contraseñas puede crear una y recordarla por ti.',
  'min-length': 'El número mínimo de caracteres es {minLength}.',
  typing: 'Sigue escribiendo.',
});
