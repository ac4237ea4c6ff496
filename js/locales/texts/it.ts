// Italian. Addresses the user as "tu".
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('it', {
  ok: 'Questa password sembra buona.',
  checking: 'Verifica della password…',
  'too-short':
    'Questa password è troppo corta. Aggiungi almeno quattro parole non collegate tra loro.',
  'too-long': 'Questa password è troppo lunga. Accorciala.',
  common: 'Questa password è tra le più comuni. Usa almeno cinque parole non collegate tra loro.',
  context:
    'Questa password somiglia troppo ai tuoi dati o al nome di questo sito. Usa almeno cinque parole non collegate tra loro.',
  guessable:
    'Questa password è facile da indovinare. Aggiungi almeno quattro parole non collegate tra loro.',
  breached:
    'Questa password è comparsa in una violazione di dati. Scegline una che non hai mai usato.',
  'top-10': 'Questa è una delle 10 password più comuni.',
  'top-100': 'Questa è una delle 100 password più comuni.',
  'top-1000': 'Questa è una delle 1000 password più comuni.',
  banned: 'Questa password non è consentita su questo sito.',
  previous: 'Questa password somiglia troppo a quella precedente.',
  word: 'Le parole e i nomi comuni sono facili da indovinare.',
  words: 'Poche parole comuni sono facili da indovinare.',
  phrase: 'Le frasi famose sono facili da indovinare.',
  date: 'Le date e gli anni sono facili da indovinare.',
  phone: 'I numeri di telefono sono facili da indovinare.',
  sequence: 'Le sequenze di lettere, numeri o parole sono facili da indovinare.',
  repeat: 'Le ripetizioni di caratteri o parole sono facili da indovinare.',
  keyboard: 'Le serie di tasti vicini sono facili da indovinare.',
  substitutions:
    'Una parola resta facile da indovinare anche con cifre o simboli al posto delle lettere.',
  capitals: 'Una parola resta facile da indovinare anche con le maiuscole.',
  'use-words': 'Usa almeno cinque parole non collegate tra loro.',
  'add-words': 'Aggiungi almeno quattro parole non collegate tra loro.',
  shorten: 'Usa meno caratteri.',
  'avoid-personal': 'Evita i tuoi dati personali e il nome di questo sito.',
  'avoid-previous': 'Non riutilizzare nessuna parte della password precedente.',
  'avoid-dates': 'Evita date e anni.',
  'avoid-patterns': 'Evita sequenze, ripetizioni e serie di tasti vicini.',
  'avoid-phrases': 'Evita modi di dire, titoli e citazioni.',
  'skip-disguises': 'Qualche parola in più vale più di maiuscole o simboli.',
  'use-manager': 'Un gestore di password può crearne una e ricordarla per te.',
  'min-length': 'Il numero minimo di caratteri è {minLength}.',
  typing: 'Continua a scrivere.',
});
