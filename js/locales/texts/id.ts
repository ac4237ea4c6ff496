// Indonesian.
import { locale } from '../../form/messages.js';

export default /* @__PURE__ */ locale('id', {
  ok: 'Kata sandi ini sudah bagus.',
  checking: 'Memeriksa kata sandi…',
  'too-short':
    'Kata sandi ini terlalu pendek. Tambahkan setidaknya empat kata yang tidak saling berkaitan.',
  'too-long': 'Kata sandi ini terlalu panjang. Buat lebih pendek.',
  common:
    'Kata sandi ini termasuk yang paling umum. Gunakan setidaknya lima kata yang tidak saling berkaitan.',
  context:
    'Kata sandi ini terlalu mirip dengan data Anda atau nama situs ini. Gunakan setidaknya lima kata yang tidak saling berkaitan.',
  guessable:
    'Kata sandi ini mudah ditebak. Tambahkan setidaknya empat kata yang tidak saling berkaitan.',
  breached:
    'Kata sandi ini pernah muncul dalam kebocoran data. Pilih yang belum pernah Anda gunakan.',
  'top-10': 'Ini salah satu dari 10 kata sandi paling umum.',
  'top-100': 'Ini salah satu dari 100 kata sandi paling umum.',
  'top-1000': 'Ini salah satu dari 1.000 kata sandi paling umum.',
  banned: 'Kata sandi ini tidak diizinkan di situs ini.',
  previous: 'Kata sandi ini terlalu mirip dengan kata sandi Anda sebelumnya.',
  word: 'Kata atau nama yang umum mudah ditebak.',
  words: 'Gabungan beberapa kata umum mudah ditebak.',
  phrase: 'Ungkapan terkenal mudah ditebak.',
  date: 'Tanggal atau tahun mudah ditebak.',
  phone: 'Nomor telepon mudah ditebak.',
  sequence: 'Huruf, angka, atau kata yang berurutan mudah ditebak.',
  repeat: 'Karakter atau kata yang diulang mudah ditebak.',
  keyboard: 'Deretan tombol yang berdekatan mudah ditebak.',
  substitutions: 'Sebuah kata tetap mudah ditebak meski hurufnya diganti angka atau simbol.',
  capitals: 'Sebuah kata tetap mudah ditebak meski memakai huruf kapital.',
  'use-words': 'Gunakan setidaknya lima kata yang tidak saling berkaitan.',
  'add-words': 'Tambahkan setidaknya empat kata yang tidak saling berkaitan.',
  shorten: 'Kurangi jumlah karakter.',
  'avoid-personal': 'Hindari data pribadi Anda dan nama situs ini.',
  'avoid-previous': 'Jangan gunakan bagian mana pun dari kata sandi sebelumnya.',
  'avoid-dates': 'Hindari tanggal dan tahun.',
  'avoid-patterns': 'Hindari urutan, pengulangan, dan deretan tombol.',
  'avoid-phrases': 'Hindari peribahasa, judul, dan kutipan.',
  'skip-disguises': 'Menambah kata lebih berguna daripada huruf kapital atau simbol.',
  'use-manager': 'Pengelola kata sandi dapat membuat dan mengingat kata sandi untuk Anda.',
  'min-length': 'Panjang minimalnya {minLength} karakter.',
  typing: 'Lanjutkan mengetik.',
});
