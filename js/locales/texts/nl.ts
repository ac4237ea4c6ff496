// Dutch. Addresses the user as "je".
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('nl', {
  ok: 'Dit wachtwoord ziet er goed uit.',
  checking: 'Wachtwoord controleren…',
  'too-short':
    'Dit wachtwoord is te kort. Voeg minstens vier woorden toe die niets met elkaar te maken hebben.',
  'too-long': 'Dit wachtwoord is te lang. Maak het korter.',
  common:
    'Dit is een van de meest gebruikte wachtwoorden. Gebruik minstens vijf woorden die niets met elkaar te maken hebben.',
  context:
    'Dit wachtwoord lijkt te veel op je gegevens of de naam van deze site. Gebruik minstens vijf woorden die niets met elkaar te maken hebben.',
  guessable:
    'Dit wachtwoord is makkelijk te raden. Voeg minstens vier woorden toe die niets met elkaar te maken hebben.',
  breached: 'Dit wachtwoord komt voor in een datalek. Kies er een dat je nog nooit hebt gebruikt.',
  'top-10': 'Dit is een van de 10 meest gebruikte wachtwoorden.',
  'top-100': 'Dit is een van de 100 meest gebruikte wachtwoorden.',
  'top-1000': 'Dit is een van de 1000 meest gebruikte wachtwoorden.',
  banned: 'Dit wachtwoord is op deze site niet toegestaan.',
  previous: 'Dit wachtwoord lijkt te veel op je vorige.',
  word: 'Veelvoorkomende woorden en namen zijn makkelijk te raden.',
  words: 'Een paar veelvoorkomende woorden zijn makkelijk te raden.',
  phrase: 'Bekende uitdrukkingen zijn makkelijk te raden.',
  date: 'Datums en jaartallen zijn makkelijk te raden.',
  phone: 'Telefoonnummers zijn makkelijk te raden.',
  sequence: 'Reeksen van letters, cijfers of woorden zijn makkelijk te raden.',
  repeat: 'Herhaalde tekens of woorden zijn makkelijk te raden.',
  keyboard: 'Toetsen die naast elkaar liggen zijn makkelijk te raden.',
  substitutions:
    'Een woord blijft makkelijk te raden, ook met cijfers of symbolen in plaats van letters.',
  capitals: 'Een woord blijft makkelijk te raden, ook met hoofdletters.',
  'use-words': 'Gebruik minstens vijf woorden die niets met elkaar te maken hebben.',
  'add-words': 'Voeg minstens vier woorden toe die niets met elkaar te maken hebben.',
  shorten: 'Gebruik minder tekens.',
  'avoid-personal': 'Vermijd je eigen gegevens en de naam van deze site.',
  'avoid-previous': 'Neem niets over uit je vorige wachtwoord.',
  'avoid-dates': 'Vermijd datums en jaartallen.',
  'avoid-patterns': 'Vermijd reeksen, herhalingen en toetsenbordpatronen.',
  'avoid-phrases': 'Vermijd gezegden, titels en citaten.',
  'skip-disguises': 'Extra woorden helpen meer dan hoofdletters of symbolen.',
  'use-manager': 'Een wachtwoordmanager kan een wachtwoord voor je maken en onthouden.',
  'min-length': 'Het minimale aantal tekens is {minLength}.',
  typing: 'Typ verder.',
});
