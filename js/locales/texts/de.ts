// German. Addresses the user as "Sie".
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('de', {
  ok: 'Dieses Passwort sieht gut aus.',
  checking: 'Passwort wird geprüft …',
  'too-short':
    'Dieses Passwort ist zu kurz. Ergänzen Sie mindestens vier Wörter ohne Zusammenhang.',
  'too-long': 'Dieses Passwort ist zu lang. Kürzen Sie es.',
  common:
    'Dieses Passwort gehört zu den häufigsten. Verwenden Sie mindestens fünf Wörter ohne Zusammenhang.',
  context:
    'Dieses Passwort ähnelt zu sehr Ihren Angaben oder dem Namen dieser Website. Verwenden Sie mindestens fünf Wörter ohne Zusammenhang.',
  guessable:
    'Dieses Passwort ist leicht zu erraten. Ergänzen Sie mindestens vier Wörter ohne Zusammenhang.',
  breached:
    'Dieses Passwort ist in einem Datenleck aufgetaucht. Wählen Sie eines, das Sie noch nie verwendet haben.',
  'top-10': 'Dieses Passwort gehört zu den 10 häufigsten.',
  'top-100': 'Dieses Passwort gehört zu den 100 häufigsten.',
  'top-1000': 'Dieses Passwort gehört zu den 1.000 häufigsten.',
  banned: 'Dieses Passwort ist auf dieser Website nicht erlaubt.',
  previous: 'Dieses Passwort ähnelt zu sehr Ihrem bisherigen.',
  word: 'Gängige Wörter und Namen sind leicht zu erraten.',
  words: 'Einige wenige gängige Wörter sind leicht zu erraten.',
  phrase: 'Bekannte Wendungen sind leicht zu erraten.',
  date: 'Ein Datum oder eine Jahreszahl ist leicht zu erraten.',
  phone: 'Telefonnummern sind leicht zu erraten.',
  sequence: 'Buchstaben, Zahlen oder Wörter in ihrer üblichen Reihenfolge sind leicht zu erraten.',
  repeat: 'Wiederholte Zeichen oder Wörter sind leicht zu erraten.',
  keyboard: 'Eine Folge benachbarter Tasten ist leicht zu erraten.',
  substitutions:
    'Ein Wort bleibt leicht zu erraten, auch wenn Ziffern oder Sonderzeichen seine Buchstaben ersetzen.',
  capitals: 'Ein Wort bleibt auch mit Großbuchstaben leicht zu erraten.',
  'use-words': 'Verwenden Sie mindestens fünf Wörter ohne Zusammenhang.',
  'add-words': 'Ergänzen Sie mindestens vier Wörter ohne Zusammenhang.',
  shorten: 'Verwenden Sie weniger Zeichen.',
  'avoid-personal': 'Verzichten Sie auf persönliche Angaben und den Namen dieser Website.',
  'avoid-previous': 'Übernehmen Sie nichts aus Ihrem bisherigen Passwort.',
  'avoid-dates': 'Verzichten Sie auf Datumsangaben und Jahreszahlen.',
  'avoid-patterns': 'Verzichten Sie auf Reihen, Wiederholungen und Tastaturmuster.',
  'avoid-phrases': 'Verzichten Sie auf Redensarten, Titel und Zitate.',
  'skip-disguises': 'Weitere Wörter bringen mehr als Großbuchstaben oder Sonderzeichen.',
  'use-manager': 'Ein Passwortmanager kann ein Passwort erzeugen und für Sie speichern.',
  'min-length': 'Die Mindestlänge beträgt {minLength} Zeichen.',
  typing: 'Tippen Sie weiter.',
});
