// Turkish.
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('tr', {
  ok: 'Bu şifre iyi görünüyor.',
  checking: 'Şifre kontrol ediliyor…',
  'too-short': 'Bu şifre çok kısa. Birbiriyle ilgisiz en az dört kelime ekleyin.',
  'too-long': 'Bu şifre çok uzun. Lütfen kısaltın.',
  common: 'Bu, en yaygın şifrelerden biri. Birbiriyle ilgisiz en az beş kelime kullanın.',
  context:
    'Bu şifre bilgilerinize veya bu sitenin adına çok benziyor. Birbiriyle ilgisiz en az beş kelime kullanın.',
  guessable: 'Bu şifre kolayca tahmin edilebilir. Birbiriyle ilgisiz en az dört kelime ekleyin.',
  breached:
    'Bu şifre bir veri sızıntısında açığa çıktı. Daha önce hiç kullanmadığınız bir şifre seçin.',
  'top-10': 'Bu, en yaygın 10 şifreden biri.',
  'top-100': 'Bu, en yaygın 100 şifreden biri.',
  'top-1000': 'Bu, en yaygın 1.000 şifreden biri.',
  banned: 'Bu sitede bu şifreye izin verilmiyor.',
  previous: 'Bu şifre önceki şifrenize çok benziyor.',
  word: 'Yaygın kelimeler ve adlar kolayca tahmin edilir.',
  words: 'Birkaç yaygın kelime kolayca tahmin edilir.',
  phrase: 'Bilinen sözler kolayca tahmin edilir.',
  date: 'Tarihler ve yıllar kolayca tahmin edilir.',
  phone: 'Telefon numaraları kolayca tahmin edilir.',
  sequence: 'Ardışık harfler, sayılar veya kelimeler kolayca tahmin edilir.',
  repeat: 'Tekrarlanan karakterler veya kelimeler kolayca tahmin edilir.',
  keyboard: 'Klavyede yan yana duran tuşlar kolayca tahmin edilir.',
  substitutions:
    'Harfleri rakam veya sembollerle değiştirmek bir kelimenin tahmin edilmesini pek zorlaştırmaz.',
  capitals: 'Büyük harf kullanmak bir kelimenin tahmin edilmesini pek zorlaştırmaz.',
  'use-words': 'Birbiriyle ilgisiz en az beş kelime kullanın.',
  'add-words': 'Birbiriyle ilgisiz en az dört kelime ekleyin.',
  shorten: 'Daha az karakter kullanın.',
  'avoid-personal': 'Kişisel bilgilerinizi ve bu sitenin adını kullanmayın.',
  'avoid-previous': 'Önceki şifrenizin hiçbir bölümünü kullanmayın.',
  'avoid-dates': 'Tarih ve yıl kullanmayın.',
  'avoid-patterns': 'Ardışık dizilerden, tekrarlardan ve yan yana tuşlardan kaçının.',
  'avoid-phrases': 'Atasözlerinden, eser adlarından ve alıntılardan kaçının.',
  'skip-disguises': 'Kelime eklemek, büyük harf veya sembol kullanmaktan daha etkilidir.',
  'use-manager': 'Bir şifre yöneticisi sizin için şifre oluşturup saklayabilir.',
  'min-length': 'En az {minLength} karakter gerekir.',
  typing: 'Yazmaya devam edin.',
});
